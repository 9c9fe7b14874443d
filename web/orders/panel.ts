import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Order, TimingWindow } from '../../wasm-bindings/index.ts';
import { align, simulatedOutput } from '../compare/align.ts';
import { prose, SessionElement } from '../components/base.ts';
import { Query } from '../components/query.ts';
import { orders } from '../messages/en/orders.ts';
import { externalIcon, warnIcon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import { countOf } from './badge.ts';
import { findParting } from './parting.ts';
import { OrderStore, type Search } from './search.ts';
import { Watcher } from './store.ts';

const PAGE = 24;
/** How much of an order its row shows. */
const LINES = 8;
const CHARACTERS = 90;

/** Every order that the snippet's races allow. Choosing one replays it, at the step where it parts from another. */
@customElement('ls-orders')
export class OrdersPanel extends SessionElement {
  static override styles = [
    shared,
    css`
      :host { display: flex; flex-direction: column; gap: 0.5em; padding: 0 0.9em 0.7em; overflow: var(--ls-scroll, auto); }
      .row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.3em 0.6em; }
      .status p { flex: 1; }
      li { margin-inline: -0.45em; border-radius: 0.6em; }
      li:hover, li.chosen { background: var(--ls-sunken); }
      .order { display: flex; align-items: baseline; gap: 0.6em; width: 100%; padding: 0.35em 0.45em; border-radius: inherit; outline-offset: -2px; }
      .number { flex: none; min-width: 1.7em; padding: 0 0.3em; border: 1px solid var(--ls-line); border-radius: 1em; font-size: 0.88em; font-weight: 650; text-align: center; }
      .chosen .number { border-color: transparent; background: var(--ls-accent); color: var(--ls-surface); }
      .lines { flex: 1; min-width: 0; line-height: 1.6; overflow-wrap: anywhere; }
      .lines > * + ::before { content: '→' / ''; margin-inline: 0.4em; color: var(--ls-muted); }
      mark { padding: 0.1em 0.2em; border-radius: 0.3em; background: var(--ls-highlight); color: inherit; font-weight: 700; }
      .parting { display: grid; gap: 0.3em; padding: 0 0.6em 0.6em 2.55em; font-size: 0.93em; }
      .parting .field { min-height: 1.9em; padding: 0 0.3em; }
      summary { min-height: 24px; color: var(--ls-muted); font-size: 0.93em; cursor: pointer; }
      .timing { display: grid; gap: 0.4em; padding-top: 0.4em; font-size: 0.93em; }
      .timing label { display: flex; align-items: center; justify-content: space-between; gap: 0.6em; }
      .timing input { width: 6em; flex: none; }
    `,
  ];

  @state() private shown = PAGE;
  /** The order that the current one is held against. */
  @state() private against = 0;
  #orders = new Watcher(this, OrderStore);

  get #other(): number {
    const { current, search } = this.#orders.store;
    const against = this.against < (search?.orders.length ?? 0) ? this.against : 0;
    return against !== current ? against : Number(current === 0);
  }

  #parting = new Query(
    this,
    () => [this.#orders.store.search?.orders[this.#other]],
    (run, other) => other && findParting(run, other.schedule),
  );

  async #replay(order: Order) {
    const { session } = this;
    await session.configure({ schedule: order.schedule });
    const { run } = session;
    const parting = run && (await findParting(run, this.#orders.store.search?.orders[this.#other]?.schedule));
    if (parting && run === session.run) session.seek(parting.ours.step);
  }

  #widen(event: Event, name: keyof TimingWindow) {
    const input = event.target as HTMLInputElement;
    if (!input.reportValidity()) return;
    this.session.configure({ window: { ...this.session.settings.window, [name]: input.valueAsNumber } });
  }

  #timing(window: TimingWindow) {
    const t = this.t(orders);
    const field = (name: keyof TimingWindow) => html`<label>${t.window[name]}
      <input class="field" name=${name} type="number" required min="0" max="60000" step="any" .value=${String(window[name])} @change=${(event: Event) => this.#widen(event, name)} />
    </label>`;
    return html`<details>
      <summary>${t.assumes(window)}</summary>
      <div class="timing">
        ${field('lateness')}${field('io')}
        <p class="muted">${t.latencies}</p>
        ${this.session.settings.window && html`<div><button class="button small" @click=${() => this.session.configure({ window: undefined })}>${t.usualTiming}</button></div>`}
      </div>
    </details>`;
  }

  /** An order in brief, from just before where it leaves the usual one. */
  #summary(order: Order, usual: Order) {
    const t = this.t(orders);
    const { rows, page } = align(simulatedOutput(usual), simulatedOutput(order));
    const first = rows.findIndex((row) => row !== 'same');
    const from = order.output.length > LINES ? Math.max(0, first - 1) : 0;
    const parts = order.output.slice(from, from + LINES).map(({ text }, index) => {
      const short = text.slice(0, CHARACTERS);
      return html`<span>${from + index === first ? html`<mark>${short}</mark>` : short}</span>`;
    });
    const more = html`<span>…</span>`;
    const pagesVary = page !== 'same' || this.#orders.store.search?.orders[1]?.pageText !== order.pageText;
    const showsPage = order.pageText && (pagesVary || !parts.length);
    return html`${from ? more : ''}${parts}${from + LINES < order.output.length ? more : ''}${
      showsPage
        ? this.#page(order.pageText, usual.pageText)
        : parts.length
          ? ''
          : html`<span class="muted">${t.silent}</span>`
    }`;
  }

  #page(text: string, usual: string) {
    const [words = [], usualWords = []] = [text, usual].map((each) => each.split(/\s+/));
    const first = words.findIndex((word, index) => word !== usualWords[index]);
    const from = text.length > CHARACTERS ? Math.max(0, first - 3) : 0;
    const part = (start: number, end?: number) =>
      words
        .slice(start, end)
        .join(' ')
        .slice(0, 2 * CHARACTERS);
    const label = html`<span class="muted">${this.t(orders).page}</span> ${from ? '… ' : ''}`;
    if (first < 0) return html`<span>${label}${part(0)}</span>`;
    return html`<span>${label}${part(from, first)} <mark>${words[first]}</mark> ${part(first + 1)}</span>`;
  }

  #whereItParts({ orders: all }: Search) {
    const t = this.t(orders);
    const { narrator, session } = this;
    const { current } = this.#orders.store;
    const parting = this.#parting.value;
    if (!parting || !narrator) return;
    const { text, link } = narrator.decision(parting.ours);
    const choose = (event: Event) => (this.against = Number((event.target as HTMLSelectElement).value));
    const option = (_: Order, index: number) =>
      index === current
        ? ''
        : html`<option value=${index} .selected=${index === this.#other}>${t.order(index + 1)}</option>`;
    return html`<div class="parting">
      <p>${prose(t.parts(text, this.#other + 1, narrator.decision(parting.theirs).text))}
        ${link && html`<a href=${link} target="_blank" rel="noreferrer">${t.rule}${externalIcon}</a>`}</p>
      <div class="row">
        <button class="button small" aria-pressed=${session.step === parting.ours.step} @click=${() => session.seek(parting.ours.step)}>${t.partingStep}</button>
        ${all.length > 2 ? html`<label class="muted">${t.against} <select class="field" @change=${choose}>${all.slice(0, this.shown).map(option)}</select></label>` : ''}
      </div>
    </div>`;
  }

  #list(search: Search) {
    const t = this.t(orders);
    const { current } = this.#orders.store;
    const [usual] = search.orders;
    if (!usual) return;
    const row = (order: Order, index: number) => html`<li class=${index === current ? 'chosen' : ''}>
      <button class="order" aria-pressed=${index === current} @click=${() => this.#replay(order)}>
        <span class="number">${index + 1}</span>
        <span class="lines mono">${this.#summary(order, usual)}</span>
        ${index || search.orders.length === 1 ? '' : html`<span class="empty">${t.usual}</span>`}
      </button>
      ${index === current ? this.#whereItParts(search) : ''}
    </li>`;
    const rest = search.orders.length - this.shown;
    return html`<ol>${search.orders.map((order, index) => (index < this.shown || index === current ? row(order, index) : ''))}</ol>
      ${rest > 0 ? html`<div><button class="button small" @click=${() => (this.shown *= 4)}>${t.more(rest)}</button></div>` : ''}`;
  }

  override render() {
    const t = this.t(orders);
    const { store } = this.#orders;
    const { search } = store;
    if (this.session.concealed) return html`<p class="empty">${t.concealed}</p>`;
    if (!search?.window) return html`<p class="empty">${search || this.session.busy ? '' : t.unfinished}</p>`;
    const searching = search.state === 'searching';
    return html`
      <div class="row status">
        <p><strong role="status">${searching ? t.searching(0) : countOf(t, search)}</strong> <span class="empty">${t.progress(search.runs, searching ? search.orders.length : 0)}</span></p>
        ${searching ? html`<button class="button small" @click=${() => store.cancel()}>${t.cancel}</button>` : ''}
        ${search.state === 'cut' ? html`<button class="button small" @click=${() => store.start()}>${t.further}</button>` : ''}
      </div>
      ${search.state === 'cut' || search.failure ? html`<div class="notice" data-tone="warn">${warnIcon}<p>${search.failure ?? t.cut}</p></div>` : ''}
      ${this.#timing(search.window)}
      ${this.#list(search)}
    `;
  }
}
