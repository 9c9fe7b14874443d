import { css, html, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { CompareReport } from '../../cli/compare/report.ts';
import { prose, SessionElement } from '../components/base.ts';
import { compare } from '../messages/en/compare.ts';
import { real } from '../messages/en/real.ts';
import { Watcher } from '../orders/store.ts';
import { RealCheck } from '../real/check.ts';
import '../real/stage.ts';
import { verdictPill, verdictSentence } from '../real/words.ts';
import { checkIcon, closeIcon, errorIcon, plusIcon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import { simulatedOutput } from './align.ts';
import { Columns, REAL } from './columns.ts';
import './explanation.ts';
import { alignColumns, type Column, outputTable, tableStyles } from './table.ts';

/** The snippet on several hosts and in the reader's browser, in columns. It also shows reports of `loopscope compare`. */
@customElement('ls-compare')
export class ComparePanel extends SessionElement {
  static override styles = [
    shared,
    tableStyles,
    css`
      :host { container-type: inline-size; }
      .head { align-items: start; padding-block: 0.6em; }
      .hosts { display: flex; flex: 1; flex-wrap: wrap; gap: 0.3em; }
      .hosts button { min-height: 2em; border: 1px solid var(--ls-line); background: none; font-weight: 500; }
      .hosts [aria-pressed='true'] { border-color: transparent; background: var(--tint); font-weight: 600; }
      .hosts .icon { width: 0.95em; }
      .title { align-self: center; overflow-wrap: anywhere; }
      thead th { padding-block: 0.4em; vertical-align: middle; }
      th .pill { white-space: normal; }
      .body { flex: 0 1 auto; }
      .columns { min-width: calc(var(--columns) * 7.5em); }
      .foot { display: flex; gap: 0.7em; flex: none; max-height: 60%; padding: 0.3em 0.9em 0.8em; }
      .notes { display: grid; flex: 1; align-content: start; gap: 0.45em; min-width: 0; overflow: var(--ls-scroll, auto); }
      ls-real-stage { flex: none; align-self: end; width: 1.9em; height: 1.5em; }
      ls-real-stage.page { width: 30%; height: 9em; }
      .problem { margin: 0 0.9em 0.5em; }
      label:has(:focus-visible) { outline: 2px solid var(--ls-event); }
      label { position: relative; cursor: pointer; }
      @container (width < 620px) { .head { flex-wrap: wrap; } .hosts { flex-basis: 100%; } }
    `,
  ];

  /** Host ids, and `real` for the reader's browser. Left out, those on which the code can run. */
  @property({ attribute: false }) hosts?: string[];
  /** Whether the reader may choose the columns and open reports. */
  @property({ attribute: false }) choosable = true;
  @state() private report?: CompareReport;
  @state() private problem?: string;
  #columns = new Watcher(this, Columns);
  #check = new Watcher(this, RealCheck);

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#columns.store?.free();
  }

  override update(changed: PropertyValues) {
    if (changed.has('hosts')) this.#columns.store.want(this.hosts);
    super.update(changed);
  }

  async #open({ target }: Event) {
    const t = this.t(compare);
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      const [{ readReport, MAX_REPORT_BYTES }] = await Promise.all([import('./report.ts'), import('./report-view.ts')]);
      if (file.size > MAX_REPORT_BYTES) throw new Error(t.tooLarge(MAX_REPORT_BYTES / 1e6));
      this.report = readReport(new Uint8Array(await file.arrayBuffer()));
      this.problem = undefined;
    } catch (error) {
      this.problem = t.notAReport(file.name, (error as Error).message);
    }
    input.value = '';
  }

  #realColumn(): Column {
    const t = this.t(real);
    const { store } = this.#check;
    const { verdict, obstacle, plan, busy } = store;
    const heading = this.t(compare).yourBrowser;
    if (obstacle) return { heading, instead: prose(t.obstacles[obstacle.why](obstacle.subject)) };
    if (!plan || busy) return { heading, instead: t.running };
    if (verdict) return { heading, output: verdict.actual };
    const start = html`<button class="button small" @click=${() => store.start()}>${t.run}</button>`;
    return { heading, instead: html`${start}${plan.blocks ? html`<p>${t.blocks(plan.blocks)}</p>` : ''}` };
  }

  #hostColumn(id: string): Column {
    const { runs, hosts } = this.#columns.store;
    const run = runs.get(id);
    const heading = hosts.find((host) => host.id === id)?.label ?? id;
    if (run?.end.reason === 'syntax-error') return { heading, instead: run.end.message };
    return { heading, output: run && simulatedOutput(run), instead: '…' };
  }

  #picker() {
    const t = this.t(compare);
    const { hosts, ids } = this.#columns.store;
    const toggle = ({ id, label }: { id: string; label: string }) => {
      const on = ids.includes(id);
      const others = ids.filter((other) => other !== id);
      const click = () =>
        (this.hosts = on ? others : [...others, id].sort((a, b) => Number(a === REAL) - Number(b === REAL)));
      return html`<button class="pill" data-tone="script" value=${id} aria-pressed=${on} @click=${click}>${on ? checkIcon : plusIcon}${label}</button>`;
    };
    return html`<div class="hosts" role="group" aria-label=${t.columns}>${[...hosts, { id: REAL, label: t.yourBrowser }].map(toggle)}</div>
      <label class="button small" title=${t.openAbout}>${t.open}<input class="sr-only" type="file" accept=".json,application/json" @change=${this.#open} /></label>`;
  }

  #notes(columns: Column[]) {
    const t = this.t(compare);
    const words = this.t(real);
    const { ids, runs, explanations } = this.#columns.store;
    const { verdict, plan, run, pending } = this.#check.store;
    const showsReal = ids.includes(REAL);
    const simulated = columns.filter((_, index) => ids[index] !== REAL);
    const outputs = simulated.flatMap(({ output }) => output ?? []);
    const agree =
      outputs.length > 1 &&
      outputs.length === simulated.length &&
      alignColumns(simulated).alignments.every((each) => each?.overall !== 'different');
    const unfinished = ids.flatMap((id) => runs.get(id) ?? []).filter((each) => simulatedOutput(each).partial);
    return html`<div class="foot">
      <div class="notes" tabindex="0" role="group" aria-label=${t.findings}>
        ${agree ? html`<p class="notice" data-tone="good">${checkIcon}${t.agree}</p>` : ''}
        ${explanations.map((explanation) => html`<ls-difference .session=${this.session} .explanation=${explanation}></ls-difference>`)}
        ${unfinished.map(({ host, end }) => html`<p class="empty">${t.unfinished(host.label, end.message ?? '')}</p>`)}
        ${showsReal && plan && verdict ? html`<p>${t.yourBrowser} ${verdictPill(words, verdict)} <span class="empty">${prose(verdictSentence(words, verdict, plan.label))} ${run?.requests ? words.standIns : ''}</span></p>` : ''}
      </div>
      ${showsReal && plan && (run || pending) ? html`<ls-real-stage class=${plan.hasPage ? 'page' : ''} .session=${this.session} title=${words.frame}></ls-real-stage>` : ''}
    </div>`;
  }

  override render() {
    const t = this.t(compare);
    const { report, session } = this;
    const { ids, failure } = this.#columns.store;
    if (session.concealed) return html`<div class="head empty">${this.t(real).concealed}</div>`;
    if (report) {
      return html`<div class="panel">
        <div class="head">
          <h2 class="title">${t.reportOn(report.file)}</h2>
          <button class="button small" @click=${() => (this.report = undefined)}>${closeIcon}${t.close}</button>
        </div>
        <div class="body"><ls-report .session=${session} .report=${report}></ls-report></div>
      </div>`;
    }
    const columns = ids.map((id) => (id === REAL ? this.#realColumn() : this.#hostColumn(id)));
    const problem = this.problem ?? failure;
    return html`<div class="panel">
      ${this.choosable ? html`<div class="head">${this.#picker()}</div>` : ''}
      ${problem && html`<div class="notice problem" data-tone="bad" role="alert">${errorIcon}<p>${prose(problem)}</p></div>`}
      <div class="body" tabindex="0" role="group" aria-label=${t.outputs}>
        <div class="columns" .style=${`--columns: ${columns.length}`}>${columns.length ? outputTable(t, columns) : html`<p class="empty">${t.none}</p>`}</div>
      </div>
      ${this.#notes(columns)}
    </div>`;
  }
}
