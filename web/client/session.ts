import type { Hint, HostId, Progress, RunSettings, SourceRange, State, StepQuery } from '../../wasm-bindings/index.ts';
import { type Locale, loadLocale } from '../messages/index.ts';
import { type RemoteRun, runRemotely } from './engine.ts';
import { coalesce } from './latest.ts';
import { Pace } from './pace.ts';

/** How the code got here. Only what was `typed` or `picked` may run for real without the reader asking. */
export type Origin = 'typed' | 'picked' | 'link' | 'draft' | 'author';

export interface Snippet {
  source: string;
  settings?: RunSettings;
  step?: number;
  /** The id of the lesson that it is. */
  lesson?: string;
}

export type Selection =
  | { kind: 'item'; id: number }
  | { kind: 'frame'; id: number }
  | { kind: 'promise'; id: number }
  | { kind: 'line'; index: number };

/** How far one step of the controls goes. */
export type Stride = 'step' | 'statement' | 'callback' | 'iteration' | 'output';

const STRIDES: Record<Exclude<Stride, 'step'>, StepQuery> = {
  statement: { kinds: ['statement', 'fold'] },
  callback: { kinds: ['start'] },
  iteration: { iteration: true },
  output: { kinds: ['output'] },
};
/** How many items of each place a state lists. */
const MAX_ITEMS = 24;
/** Milliseconds from a key to the rerun: as long as the last run took, within these bounds. */
const TYPING_PAUSE = { least: 60, most: 400 };
/** Half-typed code is usually broken, so a faulty run waits this much longer for the next key before it shows. */
const GRACE = 280;
/** A stopped run keeps what it had done by this report of progress, about a second in. */
const EARLY_REPORTS = 10;

type Preferences = Pick<Session, 'speed' | 'stride' | 'breakpoints' | 'selection' | 'pointed' | 'concealed' | 'lesson'>;

/** One snippet being looked at. It has no UI: components read its fields, and change them through its methods. */
export class Session {
  source = '';
  settings: RunSettings = {};
  origin: Origin = 'author';
  lesson?: string;
  locale: Locale = 'en';

  /** The latest finished run. It stays while the next is computed, during which `busy` is true. */
  run?: RemoteRun;
  busy = false;
  progress?: Progress;
  /** Why there is no run: bad settings, or an engine that would not start. */
  failure?: Error;
  /** Set when the code's APIs chose the host, rather than the reader. */
  autoHost?: { from: HostId | undefined; hint: Hint };
  /** Whether code that needs another host selects it. */
  followsHints = false;
  /** The host of a snippet that names none. */
  defaultHost?: HostId;
  /** How many snippets have been opened: it tells a new snippet from an edit of the last. */
  opened = 0;

  /** Where the reader wants to be. `state` catches up a moment later, and always belongs to `run`. */
  step = 0;
  state?: State;
  playing = false;
  speed = 1;
  stride: Stride = 'step';
  breakpoints: number[] = [];
  selection?: Selection;
  /** Code to point out beside the running code, such as the source of a hovered item. */
  pointed?: SourceRange;
  /** The learner is predicting: nothing may give the output away. */
  concealed = false;

  /** The reader chose this host although the code wants another. */
  #insists = false;
  #earlyOperations = 1;
  #lastRunTime = 0;
  #listeners = new Set<() => void>();
  #computing?: AbortController;
  #typing?: ReturnType<typeof setTimeout>;
  #ticking?: ReturnType<typeof setTimeout>;
  #moves: Promise<void> = Promise.resolve();

  /** Calls `listener` after every change. Returns the function that stops it. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #change(fields: Partial<Session>) {
    Object.assign(this, fields);
    for (const listener of this.#listeners) listener();
  }

  set(preferences: Partial<Preferences>) {
    this.#change(preferences);
  }

  async setLocale(locale: Locale) {
    await loadLocale(locale);
    this.#change({ locale });
  }

  /** Replaces everything with another snippet. */
  open({ source, settings = {}, step = 0, lesson }: Snippet, origin: Origin): Promise<void> {
    const host = settings.host ?? this.defaultHost;
    this.#insists = false;
    this.opened++;
    this.#change({ source, settings: { ...settings, host }, origin, lesson, autoHost: undefined, breakpoints: [] });
    return this.#compute(step, !settings.host);
  }

  /** The reader typed: reruns once they pause. A chosen order belongs to the old code, and is dropped. */
  edit(source: string, settings: RunSettings = {}) {
    this.pause();
    this.#computing?.abort();
    this.#computing = undefined;
    this.#change({
      source,
      settings: { ...this.settings, schedule: undefined, ...settings },
      origin: 'typed',
      autoHost: source.includes(this.autoHost?.hint.subject ?? '') ? this.autoHost : undefined,
      busy: true,
    });
    clearTimeout(this.#typing);
    const pause = Math.max(TYPING_PAUSE.least, Math.min(this.#lastRunTime, TYPING_PAUSE.most));
    this.#typing = setTimeout(() => this.#compute(0, true, { typed: true }), pause);
  }

  /** Changes settings and reruns at once, staying at `step`. The schedule is dropped unless it is given. */
  configure(settings: RunSettings, step = 0): Promise<void> {
    this.#change({
      settings: { ...this.settings, schedule: undefined, ...settings },
      autoHost: 'host' in settings ? undefined : this.autoHost,
    });
    return this.#compute(step, false);
  }

  /** Makes the change that a hint offers. The code is no more the reader's own than it was. */
  apply({ source = this.source, ...settings }: NonNullable<Hint['fix']>): Promise<void> {
    this.source = source;
    this.settings = { ...this.settings, schedule: undefined, ...settings };
    return this.#compute(0, true);
  }

  rerun(): Promise<void> {
    return this.#compute(this.step, false);
  }

  /** The engine is at work, as opposed to waiting for a pause in the typing. */
  get computing(): boolean {
    return this.busy && !!this.#computing;
  }

  /** Ends a long run early. Its trace goes with its Worker, so the start of the run is computed again. */
  stop(): Promise<void> {
    return this.#compute(0, false, { stopAt: this.#earlyOperations });
  }

  async #compute(step: number, mayChangeHost: boolean, { stopAt = 0, typed = false } = {}): Promise<void> {
    this.pause();
    clearTimeout(this.#typing);
    this.#computing?.abort();
    const computing = new AbortController();
    const current = () => this.#computing === computing;
    const done = { busy: false, progress: undefined, selection: undefined, pointed: undefined };
    this.#computing = computing;
    this.#change({ busy: true, progress: undefined });
    let unused: RemoteRun | undefined;
    try {
      let reports = 0;
      this.#earlyOperations = stopAt || 1;
      const started = performance.now();
      const run = await runRemotely(this.source, {
        ...this.settings,
        ...(stopAt > 0 && { limits: { ...this.settings.limits, operations: stopAt } }),
        signal: computing.signal,
        onProgress: (progress) => {
          if (!stopAt && reports++ < EARLY_REPORTS) this.#earlyOperations = progress.operations;
          this.#change({ progress });
        },
      });
      if (stopAt && run.end.limit === 'operations') run.end.limit = 'aborted';
      unused = run;
      this.#lastRunTime = performance.now() - started;
      const faulty = run.hints.length || !/idle|exit/.test(run.end.reason);
      if (typed && faulty) await new Promise((resolve) => setTimeout(resolve, GRACE - this.#lastRunTime));
      const state = await run.ask('stateAt', clamp(step, run), { maxItems: MAX_ITEMS });
      if (!current()) return;
      const hint = run.hints.find(({ fix }) => fix?.host);
      if (hint && mayChangeHost && this.followsHints && !this.#insists) {
        const wanted = hint.fix?.host;
        this.autoHost = { from: this.settings.host, hint };
        this.settings = { ...this.settings, host: wanted === 'chromium' ? (this.defaultHost ?? wanted) : wanted };
        return this.#compute(step, false);
      }
      if (run.end.reason !== 'syntax-error') this.#insists = !!hint;
      unused = this.run;
      this.#change({ ...done, run, state, step: state.step, failure: undefined });
    } catch (error) {
      if (!current()) return;
      unused ??= this.run;
      const failure = error as Error;
      this.#change({ ...done, run: undefined, state: undefined, step: 0, failure });
    } finally {
      unused?.dispose();
    }
  }

  #catchUp = coalesce(async () => {
    const { run, step } = this;
    if (!run || this.state?.step === step) return;
    const state = await this.#whileCurrent(run, run.ask('stateAt', step, { maxItems: MAX_ITEMS }));
    if (state) this.#change({ state });
  });

  /** An answer about a run that has since been replaced is of no use, and neither is its failure. */
  async #whileCurrent<T>(run: RemoteRun, question: Promise<T>): Promise<T | undefined> {
    try {
      const answer = await question;
      if (run === this.run) return answer;
    } catch (error) {
      if (run === this.run) this.#change({ failure: error as Error, playing: false });
    }
  }

  /** Resolves once `state` is that of the step. */
  seek(step: number): Promise<void> {
    if (this.run) this.#change({ step: clamp(step, this.run) });
    return this.#catchUp();
  }

  /** Goes one stride, or to a breakpoint if that comes first. The stride `breakpoint` goes on until one. */
  move(direction: 1 | -1, stride: Stride | 'breakpoint' = this.stride): Promise<void> {
    // Each move starts where the last one ended, however fast the key repeats.
    this.#moves = this.#moves.then(async () => {
      const { run, step } = this;
      if (!run) return;
      if (stride === 'step') return this.seek(step + direction);
      const query = { ...(stride === 'breakpoint' ? {} : STRIDES[stride]), lines: this.breakpoints };
      const found = await this.#whileCurrent(run, run.ask('findStep', step, direction, query));
      if (run === this.run) await this.seek(found ?? direction * run.steps);
    });
    return this.#moves;
  }

  get atEnd(): boolean {
    return !this.run || this.step === this.run.steps - 1;
  }

  play() {
    if (this.playing || !this.run) return;
    const restart = this.atEnd;
    this.#change({ playing: true });
    const pace = new Pace(this.run);
    const tick = async (advance: Promise<void>) => {
      await advance;
      const event = this.state?.event;
      if (!this.playing || !event) return;
      const { kind, range } = event;
      const stopped = kind === 'statement' && range?.source === 'script' && this.breakpoints.includes(range.line);
      if (this.atEnd || stopped) return this.pause();
      clearTimeout(this.#ticking);
      const next = async () => {
        const leap = await this.#whileCurrent(pace.run, pace.leap(event, this.breakpoints));
        if (this.playing) await (leap ? this.seek(leap) : this.move(1));
      };
      this.#ticking = setTimeout(() => tick(next()), pace.timeFor(event) / this.speed);
    };
    tick(restart ? this.seek(0) : this.move(1));
  }

  pause() {
    clearTimeout(this.#ticking);
    if (this.playing) this.#change({ playing: false });
  }

  /** Frees the run. The session can be used again by opening a snippet. */
  dispose() {
    this.pause();
    clearTimeout(this.#typing);
    this.#computing?.abort();
    this.#computing = undefined;
    this.run?.dispose();
    this.#change({ run: undefined, state: undefined, busy: false });
  }
}

const clamp = (step: number, run: RemoteRun) => Math.max(0, Math.min(Math.trunc(step) || 0, run.steps - 1));
