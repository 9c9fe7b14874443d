import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { SessionElement } from '../components/base.ts';
import { playground } from '../messages/en/playground.ts';
import type { Panel, Slot } from '../playground/panel.ts';
import { panels } from '../playground/panels.ts';
import { Slots } from '../playground/slots.ts';
import { tabStyles, tabs } from '../playground/tabs.ts';
import { shared } from '../theme/styles.ts';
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
    css`.tabs { flex: none; padding-inline: 0.3em; } .notice { margin: 0.6em; }`,
  ];

  @property({ attribute: false }) config!: Config;
  // In one slot, so that selecting a frame or an item turns to the tab that explains it.
  #panels: Panel[] = [];
  #slots = new Slots(this, this.#panels);

  override willUpdate(changed: Map<string, unknown>) {
    if (!changed.has('config')) return;
    const named = this.config.extras.flatMap((id) => {
      const panel = this.#panels.find((one) => one.id === id) ?? embeddable.find((one) => one.id === id);
      if (!panel) return [];
      return this.#panels.includes(panel)
        ? panel
        : { ...panel, slot: 'inspector' as const, when: undefined, opensWhen: undefined };
    });
    this.#panels.splice(0, Infinity, ...named);
  }

  override render() {
    const slots = this.#slots;
    const { extras, compare } = this.config;
    const unknown = extras.find((id) => !embeddable.some((panel) => panel.id === id));
    const shown = slots.chosen('inspector') ?? this.#panels[0];
    if (unknown || !shown) {
      const known = ['stack', 'queues', 'console', 'loop', ...embeddable.map(({ id }) => id)].join(', ');
      return html`<p class="notice" data-tone="bad" role="alert">There is no panel named “${unknown}”. The panels are ${known}.</p>`;
    }
    const all = this.#panels.map((panel) => ({ id: panel.id, label: slots.label(panel) }));
    const element = slots.element(shown);
    if (shown.id === 'compare' && compare.length && element instanceof HTMLElement)
      Object.assign(element, { hosts: compare });
    return html`
      ${all.length > 1 ? tabs(this.t(playground).inspector, all, shown.id, (id) => slots.choose('inspector', id)) : ''}
      <div class="fill" role=${all.length > 1 ? 'tabpanel' : 'group'} aria-label=${slots.label(shown)}>${element}</div>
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
