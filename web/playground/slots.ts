import { html, type ReactiveController } from 'lit';
import type { Selection, Session } from '../client/session.ts';
import type { SessionElement } from '../components/base.ts';
import { playground } from '../messages/en/playground.ts';
import { translate } from '../messages/index.ts';
import type { Panel, Slot } from './panel.ts';

/** Which registered panels show, loading each when it first does. */
export class Slots implements ReactiveController {
  #chosen = new Map<Slot, string | undefined>();
  #elements = new Map<Panel, HTMLElement | 'loading' | 'failed'>();
  #wanted = new Set<Panel>();
  #selection?: Selection;

  constructor(
    private host: SessionElement,
    private panels: Panel[],
  ) {
    host.addController(this);
  }

  get #session(): Session {
    return this.host.session;
  }

  offered(slot: Slot): Panel[] {
    return this.panels.filter((panel) => panel.slot === slot && (panel.when?.(this.#session) ?? true));
  }

  /** The panel whose tab is chosen, if any is. */
  chosen(slot: Slot): Panel | undefined {
    return this.offered(slot).find(({ id }) => id === this.#chosen.get(slot));
  }

  choose(slot: Slot, id: string | undefined) {
    this.#chosen.set(slot, id);
    this.host.requestUpdate();
  }

  show(id: string) {
    const panel = this.panels.find((candidate) => candidate.id === id);
    if (panel) this.choose(panel.slot, id);
  }

  label(panel: Panel): string {
    return panel.label?.((catalogue) => translate(catalogue, this.#session.locale)) ?? panel.id;
  }

  /** A panel keeps its element, and so its state, while another tab shows. */
  element(panel: Panel | undefined): unknown {
    if (!panel) return;
    const known = this.#elements.get(panel);
    if (!known) this.#load(panel);
    if (known !== 'failed') return typeof known === 'object' ? known : undefined;
    return html`<p class="notice" data-tone="bad" role="alert">${translate(playground, this.#session.locale).loadFailed}</p>`;
  }

  all(slot: Slot): unknown[] {
    return this.offered(slot).map((panel) => this.element(panel));
  }

  async #load(panel: Panel) {
    this.#elements.set(panel, 'loading');
    try {
      await panel.load();
      this.#elements.set(panel, Object.assign(document.createElement(panel.tag), { session: this.#session }));
    } catch (error) {
      this.#elements.set(panel, 'failed');
      reportError(error);
    }
    this.host.requestUpdate();
  }

  hostUpdate() {
    const { selection, busy } = this.#session;
    for (const panel of busy ? [] : this.panels) {
      if (!panel.opensWhen?.(this.#session)) this.#wanted.delete(panel);
      else if (!this.#wanted.has(panel)) {
        this.#wanted.add(panel);
        this.show(panel.id);
      }
    }
    if (selection && selection !== this.#selection) {
      const suits = (panel?: Panel) => panel?.opensOn?.includes(selection.kind);
      const panel = this.panels.find(suits);
      if (panel && !suits(this.chosen(panel.slot))) this.show(panel.id);
    }
    this.#selection = selection;
  }
}
