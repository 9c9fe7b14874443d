import type { UserInput } from '../../wasm-bindings/index.ts';
import type { Line } from '../compare/align.ts';
import keeperUrl from './keeper/main.ts?running-page';
import { type Command, type Halt, type Job, MAX_LINES, type Report } from './protocol.ts';

const POLL_MS = 80;
/** How long the frame may take to load, or to answer beyond its patience. */
const SILENCE_MS = 15_000;

export interface Watch {
  /** The frame is left alone for this many milliseconds, which is how long the simulation took. */
  least: number;
  /** It is stopped if it still waits for something after this many. */
  most: number;
}

export interface RealLine extends Line {
  late: number;
}

/** One run of a snippet in the reader's browser. Once it has settled, its page lives on and takes input. */
export class RealRun {
  readonly frame = document.createElement('iframe');
  readonly lines: RealLine[] = [];
  readonly inputs: UserInput[] = [];
  pageText = '';
  /** Nothing is left to wait for, or the run was stopped. */
  settled = false;
  /** Why it was stopped: `time` if the watch was over, `blocked` if the frame never loaded. */
  halt?: Halt | 'time' | 'blocked';
  late = 0;
  requests = 0;
  refused?: string;
  disturbed?: string;
  /** The frame was out of sight during the run, so the browser held back its timers and frames. */
  hidden = false;

  #port: MessagePort;
  #timer?: ReturnType<typeof setTimeout>;
  #deadline = 0;
  /** What the last poll saw, if nothing was pending then. */
  #calm?: string;

  constructor(
    job: Job,
    private watch: Watch,
    private onChange: () => void,
  ) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }: MessageEvent<Report[]>) => {
      for (const report of data) this.#hear(report);
      onChange();
    };
    const { frame } = this;
    frame.sandbox.add('allow-scripts', 'allow-forms');
    frame.referrerPolicy = 'no-referrer';
    frame.src = keeperUrl;
    frame.addEventListener('load', () => frame.contentWindow?.postMessage(job, '*', [port2]), { once: true });
    this.#silence = SILENCE_MS + job.patience;
    this.#after(SILENCE_MS, () => this.#abandon('blocked'));
  }

  #silence: number;

  #after(delay: number, action: () => void) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  #send(command: Command) {
    this.#port.postMessage(command);
  }

  #ask(type: 'poll' | 'stop') {
    this.#send({ type });
    this.#expectAnswer();
  }

  /** Where the page outlives a frozen frame, this ends what the guards can't see, such as a loop inside `eval`. */
  #expectAnswer() {
    this.#after(this.#silence, () => this.#abandon('endless'));
  }

  #abandon(halt: RealRun['halt']) {
    this.dispose();
    this.halt ??= halt;
    this.settled = true;
    this.onChange();
  }

  #watchFor(least: number) {
    this.settled = false;
    this.#calm = undefined;
    this.#deadline = performance.now() + this.watch.most;
    this.#after(Math.min(least, this.watch.most) + POLL_MS, () => this.#ask('poll'));
  }

  /** The snippet can forge reports, so each field is forced to its type, and is only ever shown as text. */
  #hear(report: Report) {
    switch (report.type) {
      case 'ready':
        return clearTimeout(this.#timer);
      case 'started':
        return this.#expectAnswer();
      case 'loaded':
        return this.halt || this.#watchFor(this.watch.least);
      case 'halted':
        if (report.why !== 'endless' && report.why !== 'flood') return this.#abandon(report.why);
        this.halt ??= report.why;
        return this.#ask('stop');
      case 'line': {
        const { text, level, call } = report.line;
        if (this.halt && this.settled) return;
        if (this.lines.length >= MAX_LINES) return this.#abandon('flood');
        this.lines.push({ text: String(text), level: String(level), call, late: Number(report.late) });
        return this.settled && this.#watchFor(0);
      }
      case 'input':
        if (this.halt || this.inputs.length >= MAX_LINES) return;
        this.inputs.push(report.input);
        return this.settled && this.#watchFor(0);
      case 'request':
        this.requests++;
        return setTimeout(() => this.#send({ type: 'respond', id: report.id }), report.latency);
      case 'refused':
      case 'disturbed':
        this[report.type] ??= String(report.what).slice(0, 100);
        return;
      case 'state':
        this.pageText = String(report.pageText);
        this.late = Number(report.late);
        return this.#consider(report.idle);
    }
  }

  /** Messages and body reads are not counted as waits, so a run has settled only when two polls see the same. */
  #consider(idle: boolean) {
    const calm = idle ? `${this.lines.length} ${this.inputs.length} ${this.pageText}` : undefined;
    if (this.halt || (calm !== undefined && calm === this.#calm)) {
      clearTimeout(this.#timer);
      this.settled = true;
    } else if (performance.now() > this.#deadline || (this.hidden && !idle)) {
      this.halt = 'time';
      this.#ask('stop');
    } else this.#after(POLL_MS, () => this.#ask('poll'));
    this.#calm = calm;
  }

  dispose() {
    clearTimeout(this.#timer);
    this.#port.close();
    this.frame.remove();
  }
}
