import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { SessionElement } from '../components/base.ts';
import { playground } from '../messages/en/playground.ts';
import { bookIcon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import { WELCOME } from './welcome.ts';

/** Tells a newcomer what to do, while the editor is empty or holds the first example, not yet started. */
@customElement('ls-invitation')
export class Invitation extends SessionElement {
  static override styles = [
    shared,
    css`
      .notice { flex-wrap: wrap; margin: 0.45em; font-size: 0.96em; }
      .notice > p { flex-basis: 13em; line-height: 1.3; }
    `,
  ];

  async #learn() {
    const { startLessons } = await import('../learn/lessons/progress.ts');
    await startLessons(this.session);
  }

  override render() {
    const t = this.t(playground);
    const { source, opened, step } = this.session;
    if (!opened || step || (source !== WELCOME && source.trim())) return;
    return html`<div class="notice">
      <p>${source === WELCOME ? t.invitation : t.pasteHere}</p>
      <button class="button small" @click=${this.#learn}>${bookIcon}${t.startLessons}</button>
    </div>`;
  }
}
