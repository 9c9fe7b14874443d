import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { type RemoteRun, searchOrders } from '../client/engine.ts';
import { SessionElement } from '../components/base.ts';
import { reveal } from '../components/reveal.ts';
import { predictWords } from '../messages/en/predict.ts';
import { segmented, segmentedStyles } from '../playground/segmented.ts';
import { checkIcon, closeIcon, errorIcon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import { expectedLines, judge, splitLines } from './predict/judge.ts';
import { type Review, reviewOf, setPredicting, startReview } from './prediction.ts';

/** More lines than this are typed, not ordered. */
const MOST_TO_ORDER = 30;
const SEARCH_TIME = 5000;
/** Rows shown on each side of the mistake. */
const REACH = 20;

interface Card {
  text: string;
  /** Its place among the shuffled lines. Pure chance, so that it says nothing about the answer. */
  rank: number;
}

/** Stands in for the console: takes a guess, and then shows where it went wrong. */
@customElement('ls-predict')
export class Predict extends SessionElement {
  static override styles = [
    shared,
    segmentedStyles,
    css`
      .head { flex-wrap: wrap; row-gap: 0.3em; padding-block: 0.35em; }
      .actions { display: flex; flex-wrap: wrap; gap: 0.3em; }
      .body { display: flex; flex-direction: column; gap: 0.5em; }
      textarea.field { flex: 1; min-height: 3.5em; padding-block: 0.4em; font-family: var(--ls-mono); font-size: 0.93em; resize: none; outline-offset: -1px; }
      ::placeholder { color: var(--ls-muted); font-family: var(--ls-font); }
      .cards { display: flex; flex: none; flex-wrap: wrap; align-content: start; align-items: center; gap: 0.35em; }
      .cards li { max-width: 100%; }
      .placed { flex: 1 0 auto; min-height: 3.1em; padding: 0.4em; border-radius: 0.6em; background: var(--ls-sunken); }
      .placed .empty { padding: 0.4em; }
      .cards .button { max-width: 100%; white-space: normal; overflow-wrap: anywhere; text-align: start; }
      .position { flex: none; min-width: 1.5em; border-radius: 1em; background: var(--ls-accent); color: var(--ls-surface); font-size: 0.86em; text-align: center; }
      .verdict { display: flex; flex: 1 1 14em; align-items: center; gap: 0.45em; color: var(--tone); outline: none; }
      table { width: 100%; border-collapse: collapse; table-layout: fixed; }
      th, td { padding: 0.1em 0.5em; text-align: start; vertical-align: top; overflow-wrap: anywhere; }
      thead th { color: var(--ls-muted); font-size: 0.88em; font-weight: 600; }
      tr > :first-child { width: 4em; color: var(--ls-muted); font-weight: 400; white-space: nowrap; }
      tr[data-tone] .icon { color: var(--tone); }
      tr.mistake { background: var(--tint); font-weight: 650; }
      tr.after { color: var(--ls-muted); }
    `,
  ];

  @state() private way: 'type' | 'order' = 'type';
  @state() private typed = '';
  @state() private placed: Card[] = [];
  @state() private checking = false;
  #cards: Card[] = [];
  #dealtFor?: RemoteRun;
  #opened = 0;
  #reviewed?: Review;

  override willUpdate() {
    const { run, opened } = this.session;
    if (opened !== this.#opened) this.typed = '';
    this.#opened = opened;
    if (run === this.#dealtFor) return;
    this.#dealtFor = run;
    const lines = run && run.output.length <= MOST_TO_ORDER ? expectedLines(run) : [];
    const cards = lines.length > MOST_TO_ORDER ? [] : lines.map(({ text }) => ({ text, rank: Math.random() }));
    const texts = (all: Card[]) =>
      all
        .map(({ text }) => text)
        .sort()
        .join('\n');
    if (texts(cards) === texts(this.#cards)) return;
    this.#cards = cards.sort((a, b) => a.rank - b.rank);
    this.placed = [];
  }

  get #ordering() {
    return this.way === 'order' && this.#cards.length > 1;
  }

  async #check() {
    const { session } = this;
    const { run } = session;
    if (!run || this.checking || session.busy) return;
    const guess = this.#ordering ? this.placed.map(({ text }) => text) : splitLines(this.typed);
    const { schedule: _, ...settings } = run.settings;
    this.checking = true;
    const needsSearch = judge(guess, [run]).wrongAt !== undefined;
    const { orders, complete } = needsSearch
      ? await searchOrders(run.source, { ...settings, maxTime: SEARCH_TIME }).catch(() => ({
          orders: [],
          complete: false,
        }))
      : { orders: [], complete: true };
    this.checking = false;
    if (run !== session.run || session.busy || !session.concealed) return;
    const review = { ...judge(guess, [run, ...orders]), complete };
    const other = orders[review.order - 1];
    if (other) await session.configure({ schedule: other.schedule });
    if (session.source !== run.source) return;
    startReview(session, review);
    this.#goTo(review);
  }

  #goTo({ expected, wrongAt }: Review) {
    const step = wrongAt === undefined ? undefined : expected[wrongAt]?.step;
    const index = this.session.run?.output.findIndex((line) => line.step === step) ?? -1;
    this.session.pause();
    this.session.seek(step ?? Number.MAX_SAFE_INTEGER);
    this.session.set({ selection: index < 0 ? undefined : { kind: 'line', index } });
  }

  /** The pressed button is gone afterwards, so the focus moves to whatever is next to do. */
  async #move(card: Card, place: boolean) {
    const at = this.#cards.filter((other) => other === card || !this.placed.includes(other)).indexOf(card);
    this.placed = place ? [...this.placed, card] : this.placed.filter((other) => other !== card);
    await this.updateComplete;
    const left = this.renderRoot.querySelectorAll<HTMLElement>('.pool button');
    (left[Math.min(at, left.length - 1)] ?? this.renderRoot.querySelector<HTMLElement>('.check'))?.focus();
  }

  #order() {
    const t = this.t(predictWords);
    const { placed } = this;
    return html`
      <ol class="cards placed" aria-label=${t.guess}>
        ${placed.length ? '' : html`<li class="empty">${t.pickFirst}</li>`}
        ${placed.map(
          (
            card,
            index,
          ) => html`<li><button class="button" title=${t.takeBack(index + 1, card.text)} @click=${() => this.#move(card, false)}>
            <span class="position">${index + 1}</span><span class="mono">${card.text}</span>
          </button></li>`,
        )}
      </ol>
      <ul class="cards pool" aria-label=${t.pool}>
        ${repeat(
          this.#cards.filter((card) => !placed.includes(card)),
          (card) => card,
          (card) =>
            html`<li><button class="button" @click=${() => this.#move(card, true)}><span class="mono">${card.text}</span></button></li>`,
        )}
      </ul>
    `;
  }

  #type() {
    const t = this.t(predictWords);
    return html`<textarea
      class="field"
      aria-label=${t.guess}
      placeholder=${t.placeholder}
      spellcheck="false"
      autocapitalize="off"
      .value=${live(this.typed)}
      @input=${(event: Event) => (this.typed = (event.target as HTMLTextAreaElement).value)}
      @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && this.#check()}
    ></textarea>`;
  }

  #question() {
    const t = this.t(predictWords);
    const { session } = this;
    const { run, source, failure } = session;
    const broken = failure || run?.end.reason === 'syntax-error' || run?.end.reason === 'unsupported';
    const obstacle = source.trim() ? broken && t.broken : t.noCode;
    return html`<div class="head">
        <h2 class="title">${t.title}</h2>
        ${!obstacle && this.#cards.length > 1 ? segmented(t.way, t.ways, this.way, (way) => (this.way = way)) : ''}
        <div class="actions">
          <button class="button quiet small" @click=${() => setPredicting(session, false)}>${t.reveal}</button>
          <button class="button primary small check" ?disabled=${!!obstacle || (session.busy && !this.checking)} @click=${this.#check}>${this.checking ? t.checking : t.check}</button>
        </div>
      </div>
      <div class="body">${obstacle ? html`<p class="empty">${obstacle}</p>` : this.#ordering ? this.#order() : this.#type()}</div>`;
  }

  #rows({ guess, expected, wrongAt }: Review) {
    const t = this.t(predictWords);
    const from = Math.max(0, (wrongAt ?? 0) - REACH);
    const to = Math.min(
      from + 2 * REACH,
      wrongAt === undefined ? guess.length : Math.max(guess.length, expected.length),
    );
    return Array.from({ length: to - from }, (_, index) => {
      const row = from + index;
      const right = wrongAt === undefined || row < wrongAt;
      const cell = (text?: string) =>
        html`<td class=${text === undefined ? 'empty' : 'mono'}>${text ?? (row === wrongAt ? t.nothing : '')}</td>`;
      const mark = html`${right ? checkIcon : closeIcon}<span class="sr-only">${right ? t.same : t.differs}</span>`;
      return html`<tr class=${right ? '' : row === wrongAt ? 'mistake' : 'after'} data-tone=${right ? 'good' : 'bad'}>
        <td>${row + 1} ${right || row === wrongAt ? mark : ''}</td>${cell(guess[row])}${cell(expected[row]?.text)}
      </tr>`;
    });
  }

  #review(review: Review) {
    const t = this.t(predictWords);
    const { session } = this;
    const { guess, expected, wrongAt, order, complete } = review;
    const right = wrongAt === undefined;
    const mistake = (row: number) =>
      row >= expected.length ? t.tooLong : row && row >= guess.length ? t.tooShort : t.wrong(row + 1);
    return html`<div class="head">
        <h2 class="title verdict" tabindex="-1" data-tone=${right ? 'good' : 'bad'}>
          ${right ? checkIcon : errorIcon}${right ? (order ? t.rightOtherOrder : t.right) : mistake(wrongAt)}
        </h2>
        <div class="actions">
          ${right ? '' : html`<button class="button small" @click=${() => this.#goTo(review)}>${t.goThere}</button>`}
          <button class="button small" @click=${() => setPredicting(session, true)}>${t.again}</button>
          <button class="button quiet small" @click=${() => setPredicting(session, false)}>${t.reveal}</button>
        </div>
      </div>
      <div class="body" tabindex="0">
        ${right || complete ? '' : html`<p class="notice" data-tone="warn">${t.unsure}</p>`}
        <table><thead><tr><td></td><th>${t.guess}</th><th>${t.printed}</th></tr></thead><tbody>${this.#rows(review)}</tbody></table>
      </div>`;
  }

  override render() {
    const review = reviewOf(this.session);
    return html`<div class="panel">${review ? this.#review(review) : this.#question()}</div>`;
  }

  override updated() {
    const review = reviewOf(this.session);
    if (review === this.#reviewed) return;
    this.#reviewed = review;
    this.renderRoot.querySelector<HTMLElement>('.verdict')?.focus({ preventScroll: true });
    reveal(this.renderRoot.querySelector('.mistake'), this.renderRoot.querySelector('.body'));
  }
}
