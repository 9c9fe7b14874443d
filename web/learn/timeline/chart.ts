import type { Run, Span } from '../../../wasm-bindings/index.ts';
import { timelineWords } from '../../messages/en/timeline.ts';
import { type Locale, translate } from '../../messages/index.ts';
import type { Narrator } from '../../messages/narrator.ts';
import { formatTime } from '../duration.ts';
import { Axis, type Scale } from './axis.ts';
import { type Finding, findBlocking, findLate, findStarving } from './findings.ts';

export type ChartedRun = Pick<Run, 'host' | 'steps' | 'duration' | 'output'>;

export interface Lane {
  id: string;
  label: string;
  top: number;
  rows: number;
  rowHeight: number;
}

export interface Bar {
  span: Span;
  top: number;
  height: number;
}

const RULER = 18;
const LANE_GAP = 5;
const MOST_ROWS = 4;

/** The row of each span: the first that is free, or once all are taken the one that is free soonest. */
function pack(spans: Span[], mostRows: number): Map<Span, number> {
  const ends: number[] = [];
  const rows = new Map<Span, number>();
  for (const span of spans.toSorted((a, b) => a.startStep - b.startStep)) {
    let row = ends.findIndex((end) => end <= span.startStep);
    if (row < 0) row = ends.length < mostRows ? ends.length : ends.indexOf(Math.min(...ends));
    ends[row] = Math.max(ends[row] ?? 0, span.endStep);
    rows.set(span, row);
  }
  return rows;
}

/** What stays the same however a run's timeline is zoomed: its axis, its lanes and its words. */
export class Chart {
  readonly axis: Axis;
  readonly lanes: Lane[] = [];
  readonly height: number;
  readonly words: typeof timelineWords.english;
  #starving: Finding[];

  constructor(
    readonly run: ChartedRun,
    readonly overview: Span[],
    readonly narrator: Narrator,
    readonly locale: Locale,
    scale: Scale,
  ) {
    this.axis = new Axis(run, overview, scale);
    this.words = translate(timelineWords, locale);
    this.#starving = findStarving(overview, (span) => this.#isMicrotask(span));
    const { lanes } = this.words;
    let top = RULER;
    const add = (id: string, label: string, rowHeight: number, rows: number) => {
      if (!rows) return;
      this.lanes.push({ id, label, top, rows, rowHeight });
      top += rows * rowHeight + LANE_GAP;
    };
    const needed = (id: string) => Math.max(-1, ...this.#pack(overview, id, MOST_ROWS).values()) + 1;
    add('console', lanes.console, 14, Math.min(1, run.output.length));
    add('tasks', lanes.tasks, 21, Math.max(1, needed('tasks')));
    add('microtasks', lanes.microtasks, 21, needed('microtasks'));
    add('frames', lanes.frames, 21, needed('frames'));
    add('queued', lanes.queued, Math.max(5, 14 / Math.max(1, needed('queued'))), needed('queued'));
    for (const { id } of run.host.places) add(`at ${id}`, narrator.place(id).label, 17, needed(`at ${id}`));
    this.height = top;
  }

  #isMicrotask({ place }: Span) {
    return this.run.host.places.some(({ id, role }) => id === place && role === 'microtask');
  }

  tone({ item }: Span) {
    return this.narrator.kind(item.kind).tone;
  }

  #laneOf(span: Span) {
    if (span.state !== 'running') return span.state === 'queued' ? 'queued' : `at ${span.place}`;
    return this.#isMicrotask(span) ? 'microtasks' : this.tone(span) === 'render' ? 'frames' : 'tasks';
  }

  #pack(spans: Span[], lane: string, mostRows: number) {
    const own = spans.filter((span) => this.#laneOf(span) === lane);
    return pack(own, mostRows);
  }

  bars(spans: Span[]): Bar[] {
    return this.lanes.flatMap(({ id, top, rows, rowHeight }) =>
      Array.from(this.#pack(spans, id, rows), ([span, row]) => ({
        span,
        top: top + row * rowHeight,
        height: rowHeight - (rowHeight > 10 ? 2 : 1),
      })),
    );
  }

  findings(spans = this.overview): Finding[] {
    return [...findBlocking(spans), ...this.#starving, ...findLate(spans, (span) => this.tone(span) === 'timer')];
  }

  time(ms: number, grain?: number) {
    return formatTime(ms, this.locale, grain);
  }

  name({ item }: Span) {
    const { name, detail } = this.narrator.item(item);
    return { kind: this.narrator.kind(item.kind).label, own: name || detail };
  }

  /** A few words for the chart itself. */
  remark({ kind, amount }: Finding) {
    return kind === 'starving' ? this.words.starving(amount) : this.words[kind](this.time(amount, 1));
  }

  /** The worst finding of each kind, with what it is about. */
  summary(): { finding: Finding; text: string }[] {
    const worst = this.findings().sort((a, b) => b.amount - a.amount);
    return (['blocking', 'starving', 'late'] as const).flatMap((kind) => {
      const finding = worst.find((candidate) => candidate.kind === kind);
      if (!finding) return [];
      const name = this.name(finding.span);
      return { finding, text: `${kind === 'starving' ? '' : `${name.own || name.kind}: `}${this.remark(finding)}` };
    });
  }
}
