import { type CSSResultGroup, html, LitElement, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Item } from '../../wasm-bindings/index.ts';
import type { Session } from '../client/session.ts';
import { type Catalogue, translate } from '../messages/index.ts';
import { Narrator } from '../messages/narrator.ts';
import { toneIcons } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';

/** A message as markup: `backticks` become code, and everything stays text. */
export const prose = (message: string) =>
  message.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

/** A view of a session. It renders again whenever the session changes. */
export class SessionElement extends LitElement {
  static override styles: CSSResultGroup = shared;

  @property({ attribute: false }) session!: Session;
  #unsubscribe?: () => void;

  /** A catalogue's messages in the reader's language. */
  protected t<T>(catalogue: Catalogue<T>): T {
    return translate(catalogue, this.session.locale);
  }

  /** Words for the current run. */
  protected get narrator(): Narrator | undefined {
    const { run, locale } = this.session;
    return run && new Narrator(run, locale);
  }

  /** Asks the layout to bring a registered panel into view. */
  protected showPanel(id: string) {
    this.dispatchEvent(new CustomEvent('ls-show', { detail: id, bubbles: true, composed: true }));
  }

  /** An item as it looks everywhere. Clicking selects it, and hovering points out its code. */
  protected chip(item: Item, aside = item.range ? `:${item.range.line}` : '') {
    const { session, narrator } = this;
    if (!narrator) return;
    const { label, tone } = narrator.kind(item.kind);
    const { name, detail, it } = narrator.item(item);
    // A chip has no room for a URL's origin.
    const own = name || detail.replace(/^https?:\/\/[^/]+\/(?=.)/, '');
    const selected = session.selection?.kind === 'item' && session.selection.id === item.id;
    return html`<button
      class="chip"
      data-tone=${tone}
      data-item=${item.id}
      title=${it.replaceAll('`', '')}
      aria-pressed=${selected}
      @click=${() => session.set({ selection: selected ? undefined : { kind: 'item', id: item.id } })}
      @pointerenter=${() => session.set({ pointed: item.callback ?? item.range })}
      @pointerleave=${() => session.set({ pointed: undefined })}
    >${toneIcons[tone]}<span class="mono">${label}</span>${own && html`<span class="name">${own}</span>`}${
      aside && html`<span class="aside">${aside}</span>`
    }</button>`;
  }

  override connectedCallback() {
    super.connectedCallback();
    this.#listen();
    this.requestUpdate();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  protected override shouldUpdate(changed: PropertyValues) {
    if (changed.has('session') && this.isConnected) this.#listen();
    return !!this.session;
  }

  #listen() {
    this.#unsubscribe?.();
    this.#unsubscribe = this.session?.subscribe(() => this.requestUpdate());
  }
}
