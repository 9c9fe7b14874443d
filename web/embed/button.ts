import { css, html } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { SessionElement } from '../components/base.ts';
import { embedDialog } from '../messages/en/embed-dialog.ts';
import { playground } from '../messages/en/playground.ts';
import { menuStyles } from '../playground/menu.ts';
import { closeIcon, icon } from '../theme/icons.ts';

const embedIcon = icon('M2 3h12v10H2zM6.5 6.2L4.8 8l1.7 1.8M9.5 6.2L11.2 8 9.5 9.8');

/** The playground's Embed button. What its dialog holds is loaded when it opens. */
@customElement('ls-embed-button')
export class EmbedButton extends SessionElement {
  static override styles = [
    menuStyles,
    css`
      dialog { width: min(100vw - 1em, 680px + 25em); max-width: none; max-height: calc(100dvh - 1em); padding: 0; color: inherit; }
      dialog::backdrop { background: #0007; }
      .head { padding: 0.5em 0.6em 0 1em; }
      .title { font-size: 1.2em; }
      .notice { margin: 1em; }
    `,
  ];

  @query('dialog') private dialog!: HTMLDialogElement;
  @state() private content: 'closed' | 'shown' | 'failed' = 'closed';

  async #open() {
    this.session.pause();
    this.content = await import('./composer.ts').then(
      () => 'shown' as const,
      () => 'failed' as const,
    );
    await this.updateComplete;
    this.dialog.showModal();
  }

  override render() {
    const t = this.t(embedDialog);
    const { close, loadFailed } = this.t(playground);
    return html`
      <button class="button quiet opener" aria-haspopup="dialog" aria-label=${t.embed} title=${t.embed} @click=${this.#open}>${embedIcon}<span>${t.embed}</span></button>
      <dialog class="card" aria-labelledby="title" closedby="any" @close=${() => (this.content = 'closed')}>
        <div class="head">
          <h2 id="title" class="title">${t.title}</h2>
          <button class="button quiet square" aria-label=${close} title=${close} @click=${() => this.dialog.close()}>${closeIcon}</button>
        </div>
        ${this.content === 'shown' ? html`<ls-embed-composer .session=${this.session}></ls-embed-composer>` : ''}
        ${this.content === 'failed' ? html`<p class="notice" data-tone="bad" role="alert">${loadFailed}</p>` : ''}
      </dialog>
    `;
  }
}
