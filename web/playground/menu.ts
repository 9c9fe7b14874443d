import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import { SessionElement } from '../components/base.ts';
import { shared } from '../theme/styles.ts';

export const menuStyles = [
  shared,
  css`
    [popover] {
      inset: 3.4em 0.8em auto auto;
      width: min(26em, 100vw - 1.6em);
      max-height: calc(100dvh - 4.4em);
      margin: 0;
      padding: 1em;
      color: inherit;
      box-shadow: 0 0.8em 2.4em #0003;
    }
    :popover-open { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.75em; }
    .row { display: flex; align-items: center; gap: 0.5em; }
    @media (width < 1200px) {
      .opener { min-width: 2.2em; padding: 0; }
      .opener span { display: none; }
    }
    /* A learner's two buttons keep their names for longer. */
    @media (width >= 800px) {
      :host(:is(ls-lessons, ls-predict-toggle)) .opener { padding-inline: 0.75em; }
      :host(:is(ls-lessons, ls-predict-toggle)) .opener span { display: inline; }
    }
  `,
];

/** A button in the header that opens a card. */
export abstract class Menu extends SessionElement {
  @state() protected open = false;

  protected close() {
    this.renderRoot.querySelector<HTMLElement>('[popover]')?.hidePopover();
  }

  protected menu(label: string, icon: unknown, content: () => unknown, { labelled = true } = {}) {
    return html`
      <button class="button quiet opener ${labelled ? '' : 'square'}" popovertarget="menu" aria-label=${label} title=${label}>
        ${icon}${labelled ? html`<span>${label}</span>` : ''}
      </button>
      <div id="menu" class="card" popover role="dialog" aria-label=${label} @beforetoggle=${(event: ToggleEvent) => (this.open = event.newState === 'open')}>
        ${this.open ? content() : ''}
      </div>
    `;
  }
}
