import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Orders } from '../../wasm-bindings/index.ts';
import { type RemoteRun, searchOrders } from '../client/engine.ts';
import { SessionElement } from '../components/base.ts';
import { embedWords } from '../messages/en/embed.ts';
import { shared } from '../theme/styles.ts';

/** Every embed of a page searches on the one Worker, so each gets little of it. */
const BRIEFLY = { maxRuns: 500, maxTime: 300 };
const MOST_STEPS = 5000;

const printed = ({ output, pageText }: Pick<RemoteRun, 'output' | 'pageText'>) =>
  JSON.stringify([output.map(({ text }) => text), pageText]);

/** Appears when a race allows other orders than the one shown, and goes through them. */
@customElement('ls-embed-race')
export class Race extends SessionElement {
  static override styles = [shared, css`.pill { min-height: 24px; margin-right: -0.4em; }`];

  /** What was searched. Replaying one of its orders leaves it the same. */
  #subject?: string;
  @state() private found?: Orders;

  override willUpdate() {
    const { run } = this.session;
    const { schedule: _, ...settings } = run?.settings ?? {};
    const subject = JSON.stringify([run?.source, settings]);
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.found = undefined;
    if (!run || run.steps > MOST_STEPS || !/idle|exit|uncaught/.test(run.end.reason)) return;
    searchOrders(run.source, { ...settings, ...BRIEFLY }).then((found) => {
      if (subject === this.#subject) this.found = found;
    }, reportError);
  }

  override render() {
    const t = this.t(embedWords);
    const { session } = this;
    const { run, concealed, atEnd, step } = session;
    if (!run || concealed || !this.found) return;
    // The author's schedule may give an order that so brief a search has not reached.
    const { orders, complete } = this.found;
    const shown = { ...run, schedule: run.settings.schedule };
    const all = orders.some((order) => printed(order) === printed(run)) ? orders : [...orders, shown];
    const at = all.findIndex((order) => printed(order) === printed(run));
    if (all.length < 2) return;
    const next = () => session.configure({ schedule: all[(at + 1) % all.length]?.schedule }, atEnd ? Infinity : step);
    return html`<button class="pill" data-tone="event" title=${t.race} @click=${next}>${t.order(at + 1, all.length, complete)}</button>`;
  }
}
