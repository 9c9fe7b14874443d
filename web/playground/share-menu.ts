import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { playground } from '../messages/en/playground.ts';
import { encodeLink } from '../share/link.ts';
import { checkIcon, copyIcon, icon } from '../theme/icons.ts';
import { Menu, menuStyles } from './menu.ts';

const linkIcon = icon(
  'M6.5 9.5l3-3M7 4.5l1.2-1.2a3.2 3.2 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.2 1.2a3.2 3.2 0 0 1-4.5-4.5L4.5 7',
);

@customElement('ls-share')
export class ShareMenu extends Menu {
  static override styles = [menuStyles, css`input { flex: 1; min-width: 0; }`];

  @state() private link = '';
  @state() private copied = '';
  #encoded = '';

  override async willUpdate() {
    if (!this.open) return;
    const { source, settings, step, lesson, concealed } = this.session;
    const shared = { source, settings, step, lesson, concealed };
    const key = JSON.stringify(shared);
    if (key === this.#encoded) return;
    this.#encoded = key;
    this.link = '';
    const fragment = await encodeLink(shared);
    if (key === this.#encoded) this.link = new URL(`#${fragment}`, location.href).href;
  }

  async #copy() {
    // Where the clipboard is refused, the selection is ready for the reader's own copy.
    this.renderRoot.querySelector('input')?.select();
    await navigator.clipboard.writeText(this.link);
    this.copied = this.link;
  }

  override render() {
    const t = this.t(playground);
    const done = this.link && this.copied === this.link;
    return this.menu(
      t.share,
      linkIcon,
      () => html`
        <p class="muted">${t.shareAbout}</p>
        <div class="row">
          <input class="field mono" readonly aria-label=${t.link} .value=${this.link} />
          <button class="button primary" aria-live="polite" ?disabled=${!this.link} @click=${this.#copy}>${done ? [checkIcon, t.copied] : [copyIcon, t.copy]}</button>
        </div>
      `,
    );
  }
}
