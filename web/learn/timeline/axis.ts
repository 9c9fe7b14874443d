import type { Span } from '../../../wasm-bindings/index.ts';

export type Scale = 'readable' | 'true';

interface Knot {
  step: number;
  time: number;
  /** From 0 to 1. */
  x: number;
}

/** A piece of code that runs more often than this shares out its room among its turns. */
const CROWD = 10;

/** Follows the straight lines between knots, from one coordinate to another. */
function follow(knots: Knot[], from: keyof Knot, value: number, to: keyof Knot): number {
  const after = knots.findIndex((knot) => knot[from] >= value);
  const [a, b] = [knots[after - 1], knots.at(after)];
  if (!a || !b) return b?.[to] ?? 0;
  return a[to] + ((b[to] - a[to]) * (value - a[from])) / (b[from] - a[from]);
}

const siteOf = ({ item }: Span) => `${item.kind} ${item.range?.start} ${item.callback?.start}`;

/** Gives each stretch between two knots room that grows only with the logarithms of its steps and its time. */
function readableWidths(spans: Span[]) {
  const turns = spans.filter(({ state }) => state === 'running').sort((a, b) => a.startStep - b.startStep);
  const repeats = new Map<string, number>();
  for (const turn of turns) repeats.set(siteOf(turn), (repeats.get(siteOf(turn)) ?? 0) + 1);
  return (a: Knot, b: Knot) => {
    const turn = turns.find(({ endStep }) => endStep > a.step);
    const steps = Math.log2(1 + b.step - a.step);
    const work = turn && turn.startStep <= a.step ? 1.5 * steps : 0.25 * steps;
    const crowding = turn ? Math.min(1, CROWD / (repeats.get(siteOf(turn)) ?? 1)) ** 0.85 : 1;
    return crowding * (work + Math.log2(1 + b.time - a.time));
  };
}

/**
 * Where a moment of a run lies along the chart. On the `true` scale that is its virtual time. On the `readable` one,
 * a callback of a microsecond and a wait of a second both get room.
 */
export class Axis {
  #knots: Knot[];

  constructor(
    private run: { steps: number; duration: number },
    spans: Span[],
    readonly scale: Scale,
  ) {
    const times = new Map([
      [0, 0],
      [run.steps - 1, run.duration],
    ]);
    for (const span of spans) times.set(span.startStep, span.startTime).set(span.endStep, span.endTime);
    this.#knots = Array.from(times, ([step, time]) => ({ step, time, x: 0 })).sort((a, b) => a.step - b.step);
    const width = scale === 'true' ? (a: Knot, b: Knot) => b.time - a.time : readableWidths(spans);
    let total = 0;
    this.#knots.forEach((knot, index, knots) => {
      total += width(knots[index - 1] ?? knot, knot);
      knot.x = total;
    });
    for (const knot of this.#knots) knot.x /= total || 1;
  }

  /** Without its `time`, a step's place on the true scale is an estimate. */
  at(step: number, time?: number): number {
    if (this.scale === 'true' && time !== undefined) return this.atTime(time);
    return follow(this.#knots, 'step', step, 'x');
  }

  atTime(time: number): number {
    return this.scale === 'true' ? time / (this.run.duration || 1) : follow(this.#knots, 'time', time, 'x');
  }

  stepAt(x: number): number {
    return Math.round(follow(this.#knots, 'x', x, 'step'));
  }

  timeAt(x: number): number {
    return follow(this.#knots, 'x', x, 'time');
  }
}
