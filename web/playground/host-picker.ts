import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { HostInfo } from '../../wasm-bindings/index.ts';
import { describeEngine } from '../client/engine.ts';
import { SessionElement } from '../components/base.ts';
import { playground } from '../messages/en/playground.ts';
import { shared } from '../theme/styles.ts';
import { segmented, segmentedStyles } from './segmented.ts';

/** Which host runs the code, and as which kind of file. */
@customElement('ls-host-picker')
export class HostPicker extends SessionElement {
  static override styles = [
    shared,
    segmentedStyles,
    css`
      :host, label { display: flex; align-items: center; gap: 0.5em; min-width: 0; white-space: nowrap; }
      select.field { min-width: 0; padding-inline: 0.5em; font-weight: 600; }
      @media (width < 1300px) { label span { display: none; } }
    `,
  ];

  @state() private hosts: HostInfo[] = [];

  #askedAbout?: unknown;

  override async updated() {
    // An engine that would not start is the run's to report. It is asked again after the next run.
    const outcome = this.session.run ?? this.session.failure;
    if (this.hosts.length || outcome === this.#askedAbout) return;
    this.#askedAbout = outcome;
    this.hosts = (await describeEngine().catch(() => undefined))?.hosts ?? [];
  }

  /** The choice is kept only where the syntax would decide otherwise, so that it does not bind the next paste. */
  async #setModule(module: boolean) {
    const { session } = this;
    if (session.settings.module !== undefined) await session.configure({ module: undefined });
    if (session.run?.program.module !== module) await session.configure({ module });
  }

  override render() {
    const t = this.t(playground);
    const { session, hosts } = this;
    const { run, settings, busy } = session;
    const chosen = busy || !run ? settings.host : run.host.id;
    const families = [...new Set(hosts.map(({ family }) => family))];
    const option = ({ id, label }: HostInfo) =>
      html`<option value=${id} .selected=${id === chosen}>${id === session.defaultHost ? t.yours(label) : label}</option>`;
    const formats = { classic: run?.host.family === 'node' ? 'CommonJS' : t.classic, module: t.module };
    const format = (settings.module ?? run?.program.module) ? 'module' : 'classic';
    return html`
      <label>
        <span class="muted">${t.host}</span>
        <select class="field" aria-label=${t.host} @change=${(event: Event) => session.configure({ host: (event.target as HTMLSelectElement).value })}>
          ${hosts.some(({ id }) => id === chosen) ? '' : html`<option selected disabled>${chosen}</option>`}
          ${families.map((family) => html`<optgroup label=${t.families[family] ?? family}>${hosts.filter((host) => host.family === family).map(option)}</optgroup>`)}
        </select>
      </label>
      ${segmented(t.format, formats, format, (picked) => this.#setModule(picked === 'module'))}
    `;
  }
}
