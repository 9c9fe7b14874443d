import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { align, type Output, simulatedOutput } from '../compare/align.ts';
import { outputTable, tableStyles } from '../compare/table.ts';
import { prose, SessionElement } from '../components/base.ts';
import { Query } from '../components/query.ts';
import { compare } from '../messages/en/compare.ts';
import { real } from '../messages/en/real.ts';
import { Watcher } from '../orders/store.ts';
import { checkIcon, copyIcon, playIcon, replayIcon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import { RealCheck } from './check.ts';
import { reportOf, type Verdict } from './judge.ts';
import type { Plan } from './model.ts';
import { type Recording, recordingOf } from './recorded.ts';
import './stage.ts';
import { verdictPill, verdictSentence } from './words.ts';

const MANY = 20;

/** The snippet as the reader's own browser runs it, with a verdict on the simulation. */
@customElement('ls-real')
export class RealPanel extends SessionElement {
  static override styles = [
    shared,
    tableStyles,
    css`
      .head { flex-wrap: wrap; row-gap: 0; }
      .middle { display: flex; flex: 1; min-height: 0; }
      .body { min-width: 0; padding: 0 0.45em 0.3em; }
      .body > p, .offer { padding: 0.15em 0.5em; }
      .offer { display: grid; justify-items: start; gap: 0.6em; }
      td.mono { font-weight: 600; }
      th { font-size: 0.88em; }
      .middle ls-real-stage { flex: none; width: 48%; margin: 0 0.7em 0.3em 0; }
      .body[hidden] { display: none; }
      .body[hidden] + ls-real-stage { flex: 1; margin-left: 0.7em; }
      .head ls-real-stage { flex: none; width: 1.9em; height: 1.5em; }
      .foot { display: flex; flex-wrap: wrap; align-items: center; justify-content: end; gap: 0.2em 0.3em; flex: none; padding: 0.3em 0.5em 0.4em 0.9em; border-top: 1px solid var(--ls-line); }
      .foot p { flex: 1 1 11em; color: var(--ls-muted); font-size: 0.86em; line-height: 1.25; }
      .foot .long { flex-basis: 100%; }
      @container (height < 11.5em) { .foot { display: none; } }
      .button.small { padding-inline: 0.55em; }
      .tally { display: flex; flex-wrap: wrap; gap: 0.2em; padding-bottom: 0.3em; }
      .tally button { min-height: 24px; padding: 0.1em 0.15em 0.1em 0.45em; border-radius: 1em; font-weight: 650; }
      .tally [aria-pressed='true'] { box-shadow: inset 0 0 0 1px var(--ls-muted); }
    `,
  ];

  @state() private copied?: Verdict;
  #check = new Watcher(this, RealCheck);
  #recording = new Query(this, () => [this.session.lesson], recordingOf);

  async #copy(plan: Plan, verdict: Verdict) {
    await navigator.clipboard.writeText(reportOf(plan, verdict));
    this.copied = verdict;
  }

  #frame(title: string, status: unknown, body: unknown, foot?: unknown) {
    const { plan, run, pending } = this.#check.store;
    const used = plan && (run || pending) && !this.#recording.value;
    const stage = html`<ls-real-stage .session=${this.session} title=${this.t(real).frame}></ls-real-stage>`;
    const alone = used && plan.hasPage && !body;
    return html`<div class="panel">
      <div class="head">${used && !plan.hasPage ? stage : ''}<h2 class="title">${title}</h2><span role="status">${status}</span></div>
      <div class="middle"><div class="body" ?hidden=${alone} tabindex="0" role="group" aria-label=${title}>${body}</div>${used && plan.hasPage ? stage : ''}</div>
      ${foot && html`<div class="foot">${foot}</div>`}
    </div>`;
  }

  /** One column while the console beside it has the same order, and otherwise the model's too. */
  #lines(actual: Output, expected: Output, [model, itself]: [string, string]) {
    const t = this.t(compare);
    const { run, state } = this.session;
    const agree = (a: Output, b: Output) => align(a, b).overall !== 'different';
    if (run && agree(expected, actual) && agree(simulatedOutput(run), actual)) {
      return outputTable(t, [{ output: actual }], { reference: expected, reached: state?.printed });
    }
    return outputTable(t, [
      { heading: model, output: expected },
      { heading: itself, output: actual },
    ]);
  }

  #recorded({ version, runs, count, output, simulated, alignment }: Recording) {
    const t = this.t(real);
    const differs = alignment.overall === 'different';
    return this.#frame(
      t.recordedTitle(version),
      html`<span class="pill" data-tone=${differs ? 'warn' : 'good'}>${differs ? t.notRecorded : html`${checkIcon}${t.verdicts.usual}`}</span>`,
      this.#lines(output, simulated, [t.simulated, t.recorded]),
      html`<p>${t.recordedRuns(count, runs)}</p>`,
    );
  }

  #tally() {
    const t = this.t(real);
    const { store } = this.#check;
    if (store.asked < 2) return;
    return html`<ul class="tally" aria-label=${t.tally}>${store.outcomes.map(
      ({ verdict, count }) =>
        html`<li><button aria-pressed=${verdict === store.verdict} @click=${() => store.show(verdict)}>${t.times(count)} ${verdictPill(t, verdict)}</button></li>`,
    )}</ul>`;
  }

  #actions(plan: Plan, verdict: Verdict) {
    const t = this.t(real);
    const { session } = this;
    const { store } = this.#check;
    const { kind, doubt, settings } = verdict;
    const clicked = !!settings.inputs;
    const notes = [
      verdictSentence(t, verdict, plan.label),
      store.run?.requests ? t.standIns : '',
      !clicked && session.settings.inputs?.length ? t.clickToo : '',
    ].join(' ');
    const replays = kind === 'listed' || doubt === 'late' || (kind === 'usual' && clicked);
    return html`
      <p class=${notes.length > 90 ? 'long' : ''}>${prose(notes)}</p>
      ${replays ? html`<button class="button small replay" @click=${() => session.configure({ inputs: undefined, ...settings })}>${playIcon}${t.replay}</button>` : ''}
      ${kind === 'unlisted' ? html`<button class="button small copy" @click=${() => this.#copy(plan, verdict)}>${this.copied === verdict ? html`${checkIcon}${t.copied}` : html`${copyIcon}${t.copy}`}</button>` : ''}
      <button class="button small many" @click=${() => store.start(MANY)}>${t.runMany(MANY)}</button>
      <button class="button small again" aria-label=${t.again} title=${t.again} @click=${() => store.start()}>${replayIcon}</button>
    `;
  }

  override render() {
    const t = this.t(real);
    const { store } = this.#check;
    const { plan, obstacle, run, verdict, busy, asked, pending } = store;
    const message = (text: string) => this.#frame(t.title, '', html`<p class="empty">${prose(text)}</p>`);
    if (this.session.concealed) return message(t.concealed);
    if (this.#recording.value) return this.#recorded(this.#recording.value);
    if (obstacle) return message(t.obstacles[obstacle.why](obstacle.subject));
    if (!plan) return message('');
    if (busy) {
      const output = run?.lines.length
        ? outputTable(this.t(compare), [{ output: { lines: run.lines } }], { reached: 0 })
        : '';
      return this.#frame(
        t.title,
        html`<span class="pill">${t.running}</span>`,
        asked > 1 ? this.#tally() : output,
        html`<p>${asked > 1 ? t.progress(Math.max(1, asked - pending), asked) : t.sandbox}</p><button class="button small stop" @click=${() => store.stop()}>${t.stop}</button>`,
      );
    }
    if (!verdict) {
      const why = plan.blocks ? t.blocks(plan.blocks) : t.offer;
      const start = html`<button class="button small start" @click=${() => store.start()}>${playIcon}${t.run}</button>`;
      return this.#frame(t.title, '', html`<div class="offer"><p class="empty">${why}</p>${start}</div>`);
    }
    const { actual, expected, alignment } = verdict;
    // The frame shows the page itself.
    const shown =
      alignment.page === 'same' && run?.frame.isConnected && plan.hasPage ? { ...actual, pageText: undefined } : actual;
    const lines = this.#lines(shown, { ...expected, pageText: shown === actual ? expected.pageText : undefined }, [
      t.model(plan.label),
      t.real,
    ]);
    const isAllInFrame = shown !== actual && asked < 2 && actual.lines.length + expected.lines.length === 0;
    const body = isAllInFrame ? undefined : html`${this.#tally()}${lines}`;
    return this.#frame(t.title, verdictPill(t, verdict), body, this.#actions(plan, verdict));
  }
}
