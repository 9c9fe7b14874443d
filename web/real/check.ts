import { Store } from '../orders/store.ts';
import { Judge, type Verdict } from './judge.ts';
import { type Obstacle, type Plan, planFor } from './model.ts';
import { RealRun } from './run.ts';

/** Lets the page finish drawing the simulation first: in some browsers the frame shares its thread. */
const SETTLE_MS = 300;

/** Real runs that came out alike. */
export interface Outcome {
  verdict: Verdict;
  count: number;
}

const likeness = ({ kind, index, doubt, actual }: Verdict) =>
  JSON.stringify([kind, doubt ?? index, kind === 'unlisted' && actual.lines.map(({ text }) => text)]);

/** Runs a session's snippet in the reader's browser, and judges what it does. */
export class RealCheck extends Store {
  plan?: Plan;
  obstacle?: Obstacle;
  run?: RealRun;
  verdict?: Verdict;
  /** Runs still to start, and those finished, of those last asked for. */
  pending = 0;
  outcomes: Outcome[] = [];
  asked = 0;

  #key?: string;
  #work = new AbortController();
  #judge?: Judge;
  /** What the verdict in hand, or under way, is about. */
  #judged?: string;
  #counted?: RealRun;
  #starting?: ReturnType<typeof setTimeout>;
  /** The places that can hold the frame, and whether each is in sight. */
  #stages = new Map<Element, boolean>();

  get busy(): boolean {
    return this.pending > 0 || (!!this.run && !this.verdict);
  }

  sync() {
    const { run, source, settings, opened, origin, busy, concealed } = this.session;
    const { host, inputs, schedule, files, ...relevant } = settings;
    const key = JSON.stringify([opened, source, relevant, concealed]);
    if (key === this.#key) return;
    this.#reset();
    if (busy || concealed || !run) return;
    this.#key = key;
    const { signal } = this.#work;
    planFor(run, signal)
      .catch((error): Obstacle => ({ why: 'failed', subject: String(error) }))
      .then((result) => {
        if (signal.aborted) return;
        if ('why' in result) this.obstacle = result;
        else {
          this.plan = result;
          this.#judge = new Judge(result, signal);
          if ((origin === 'typed' || origin === 'picked') && !result.blocks) this.start();
        }
        this.changed();
      });
  }

  #reset() {
    this.#work.abort();
    this.#work = new AbortController();
    this.#drop();
    this.#key = this.plan = this.obstacle = undefined;
    this.pending = this.asked = 0;
    this.outcomes = [];
  }

  #drop() {
    clearTimeout(this.#starting);
    this.run?.dispose();
    this.run = this.verdict = this.#judged = this.#starting = undefined;
  }

  start(times = 1) {
    this.#drop();
    this.pending = this.asked = times;
    this.outcomes = [];
    this.#next(SETTLE_MS);
    this.changed();
  }

  stop() {
    const last = this.verdict ?? this.outcomes[0]?.verdict;
    this.#drop();
    this.pending = 0;
    this.show(last);
  }

  /** Shows the verdict on one of several runs. */
  show(verdict: Verdict | undefined) {
    this.verdict = verdict;
    this.changed();
  }

  /** A stage says whether it is in sight, or with `undefined` that it is gone. A frame runs only in sight. */
  staged(stage: Element, visible: boolean | undefined) {
    const { run } = this;
    if (visible === undefined) this.#stages.delete(stage);
    else this.#stages.set(stage, visible);
    if (run?.frame.parentNode === stage && visible === undefined) {
      run.dispose();
      if (!run.settled) {
        this.#drop();
        if (this.#counted !== run) this.pending++;
      }
    } else if (run?.frame.parentNode === stage && !visible && !run.settled) run.hidden = true;
    this.#next(SETTLE_MS);
    this.changed();
  }

  #next(delay: number) {
    if (!this.pending || this.#starting || (this.run && this.#counted !== this.run)) return;
    this.#starting = setTimeout(() => {
      this.#starting = undefined;
      const [stage] = [...this.#stages].find(([, visible]) => visible) ?? [];
      if (!stage || !this.plan) return;
      this.#drop();
      this.pending--;
      const run: RealRun = new RealRun(this.plan.job, this.plan.watch, () => this.#heard(run));
      this.run = run;
      stage.append(run.frame);
      this.changed();
    }, delay);
  }

  async #heard(run: RealRun) {
    const state = run.settled
      ? JSON.stringify([run.lines.length, run.inputs.length, run.pageText, run.halt])
      : undefined;
    if (run !== this.run || (state && state === this.#judged)) return;
    this.#judged = state;
    this.show(undefined);
    if (!state) return;
    const current = () => run === this.run && state === this.#judged;
    try {
      const verdict = await this.#judge?.verdictOn(run);
      if (!verdict || !current()) return;
      if (this.#counted !== run) this.#count(verdict);
      this.#counted = run;
      this.#next(0);
      this.show(verdict);
    } catch (error) {
      if (!current()) return;
      this.obstacle = { why: 'failed', subject: String(error) };
      this.stop();
    }
  }

  #count(verdict: Verdict) {
    const alike = this.outcomes.find((outcome) => likeness(outcome.verdict) === likeness(verdict));
    if (alike) alike.count++;
    else this.outcomes.push({ verdict, count: 1 });
    this.outcomes.sort((a, b) => b.count - a.count);
  }
}
