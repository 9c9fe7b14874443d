import { customElement } from 'lit/decorators.js';
import { SessionElement } from '../components/base.ts';
import { playground } from '../messages/en/playground.ts';
import { shared } from '../theme/styles.ts';
import { segmented, segmentedStyles } from './segmented.ts';

/** Whether the code runs as an ES module. */
@customElement('ls-format-switch')
export class FormatSwitch extends SessionElement {
  static override styles = [shared, segmentedStyles];

  /** The choice is kept only where the syntax would decide otherwise, so that it does not bind the next paste. */
  async #setModule(module: boolean) {
    const { session } = this;
    if (session.settings.module !== undefined) await session.configure({ module: undefined });
    if (session.run?.program.module !== module) await session.configure({ module });
  }

  override render() {
    const t = this.t(playground);
    const { run, settings } = this.session;
    const formats = { classic: run?.host.family === 'node' ? 'CommonJS' : t.classic, module: t.module };
    const format = (settings.module ?? run?.program.module) ? 'module' : 'classic';
    return segmented(t.format, formats, format, (picked) => this.#setModule(picked === 'module'));
  }
}
