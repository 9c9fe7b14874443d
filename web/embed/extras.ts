import { css, html, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { SessionElement } from '../components/base.ts';
import { panelWords } from '../messages/en/panels.ts';
import { playground } from '../messages/en/playground.ts';
import type { Slot } from '../playground/panel.ts';
import { panels } from '../playground/panels.ts';
import { Slots } from '../playground/slots.ts';
import { tabStyles, tabs } from '../playground/tabs.ts';
import { shared } from '../theme/styles.ts';
import { CORE_PANELS } from './attributes.ts';
import type { Config } from './config.ts';

const FITTING: Slot[] = ['inspector', 'stage', 'real', 'timeline'];
const embeddable = panels.filter(({ slot }) => FITTING.includes(slot));

const fill = css`
  :host { display: flex; flex-direction: column; }
  .fill { position: relative; flex: 1; min-height: 0; overflow: var(--ls-scroll, auto); }
  .fill > *, ::slotted(*) { height: 100%; }
`;

/** The playground's further panels that the author named, as tabs. */
@customElement('ls-embed-extras')
export class Extras extends SessionElement {
  static override styles = [
    shared,
    tabStyles,
    fill,
    css`.tabs { flex: none; padding-inline: 0.3em; } .notice { margin: 0.6em; } .empty { margin: auto; } .fill:first-child:not(.real, .timeline) { padding-top: 0.6em; }`,
  ];

  @property({ attribute: false }) config!: Config;
  #slots?: Slots;

  override willUpdate(changed: PropertyValues<this>) {
    if (!changed.has('config') || String(changed.get('config')?.extras) === String(this.config.extras)) return;
    if (this.#slots) this.removeController(this.#slots);
    const named = this.config.extras.flatMap((id) => embeddable.find((panel) => panel.id === id) ?? []);
    // All in one slot, and on offer whenever the author wants them.
    this.#slots = new Slots(
      this,
      named.map(({ when, opensWhen, ...panel }) => ({ ...panel, slot: 'inspector' })),
    );
  }

  override render() {
    const slots = this.#slots;
    const { extras, compare } = this.config;
    const offered = slots?.offered('inspector') ?? [];
    const unknown = extras.find((id) => !offered.some((panel) => panel.id === id));
    const shown = slots?.chosen('inspector') ?? offered[0];
    if (unknown || !slots || !shown) {
      const known = [...CORE_PANELS, ...embeddable.map(({ id }) => id)].join(', ');
      return html`<p class="notice" data-tone="bad" role="alert">There is no panel named “${unknown}”. The panels are ${known}.</p>`;
    }
    if (this.session.concealed) return html`<p class="empty">${this.t(panelWords).concealed}</p>`;
    const all = offered.map((panel) => ({ id: panel.id, label: slots.label(panel) }));
    const element = slots.element(shown);
    if (shown.id === 'compare' && compare.length && element instanceof HTMLElement) {
      Object.assign(element, { hosts: compare, choosable: false });
    }
    const choose = (id: string) => slots.choose('inspector', id);
    return html`
      ${all.length > 1 ? tabs(this.t(playground).inspector, all, shown.id, choose) : ''}
      <div class="fill ${shown.id}" role=${all.length > 1 ? 'tabpanel' : 'group'} aria-label=${slots.label(shown)}>${element}</div>
    `;
  }
}

/** The playground's stand-in for the console while the reader predicts, and otherwise its content. */
@customElement('ls-embed-predict')
export class Predict extends SessionElement {
  static override styles = [shared, fill];

  #slots = new Slots(
    this,
    panels.filter(({ slot }) => slot === 'console'),
  );

  override render() {
    const [panel] = this.#slots.offered('console');
    return html`<div class="fill">${panel ? this.#slots.element(panel) : html`<slot></slot>`}</div>`;
  }
}
