import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { playground } from '../messages/en/playground.ts';
import { closeIcon, pencilIcon, plusIcon } from '../theme/icons.ts';
import type { Draft, Drafts } from './drafts.ts';
import { Menu, menuStyles } from './menu.ts';
import { store } from './storage.ts';

@customElement('ls-drafts')
export class DraftsMenu extends Menu {
  static override styles = [
    menuStyles,
    css`
      .draft { flex: 1; min-width: 0; padding: 0.35em 0.6em; border-radius: 0.5em; }
      .draft:hover, .draft[aria-current='true'] { background: var(--ls-sunken); }
      .draft > * { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
    `,
  ];

  @property({ attribute: false }) drafts!: Drafts;
  @state() private deleted: Draft[] = [];

  #row(draft: Draft) {
    const t = this.t(playground);
    const title = draft.source.trim().slice(0, 80).replace(/\s+/g, ' ') || t.untitled;
    const when = new Date(draft.saved).toLocaleString(this.session.locale, { dateStyle: 'medium', timeStyle: 'short' });
    const open = () => {
      this.drafts.open(draft);
      this.close();
    };
    const remove = () => {
      store(draft.key, undefined);
      this.deleted = [draft, ...this.deleted];
    };
    return html`<li class="row">
      <button class="draft" aria-current=${draft.key === this.drafts.current?.key} @click=${open}>
        <span class="mono">${title}</span><span class="empty">${when}</span>
      </button>
      <button class="button quiet square" aria-label=${t.deleteDraft(title)} @click=${remove}>${closeIcon}</button>
    </li>`;
  }

  #start() {
    this.session.open({ source: '', settings: { host: this.session.settings.host } }, 'typed');
    this.close();
  }

  #restore() {
    const [draft, ...others] = this.deleted;
    if (draft) store(draft.key, draft);
    this.deleted = others;
  }

  override render() {
    const t = this.t(playground);
    return this.menu(
      t.drafts,
      pencilIcon,
      () => html`
        <p class="muted">${t.draftsAbout}</p>
        <div class="row">
          <button class="button new" @click=${this.#start}>${plusIcon}${t.newDraft}</button>
          ${this.deleted.length ? html`<button class="button quiet" @click=${this.#restore}>${t.restoreDraft}</button>` : ''}
        </div>
        <ul>${this.drafts.list().map((draft) => this.#row(draft))}</ul>
      `,
    );
  }
}
