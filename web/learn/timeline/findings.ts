import type { Span } from '../../../wasm-bindings/index.ts';

/** Something that a reader should not miss. `amount` is milliseconds, or for `starving` a count of microtasks. */
export interface Finding {
  kind: 'blocking' | 'late' | 'starving';
  /** The turn that blocks, the wait that was overdue, or the first of the microtasks. */
  span: Span;
  amount: number;
  /** Where it ends. */
  until: { step: number; time: number };
}

/** Browsers report a task as long from 50 ms on. */
const LONG_TASK = 50;
/** More than the 4 ms that a browser may add to a timer by itself. */
const LATE = 5;
const LONG_STREAK = 100;

const endOf = (span: Span) => ({ step: span.endStep, time: span.endTime });

export function findBlocking(spans: Span[]): Finding[] {
  return spans
    .filter(
      ({ state, count, startTime, endTime }) => state === 'running' && count === 1 && endTime - startTime >= LONG_TASK,
    )
    .map((span) => ({ kind: 'blocking', span, amount: span.endTime - span.startTime, until: endOf(span) }));
}

/** Timers that were still waiting or queued well after they were due. */
export function findLate(spans: Span[], isTimer: (span: Span) => boolean): Finding[] {
  const stays = spans.filter(({ state, count }) => state !== 'running' && count === 1);
  return stays.flatMap((span) => {
    const { id, due } = span.item;
    const own = stays.filter(({ item }) => item.id === id);
    const last = own.at(-1);
    if (due === undefined || !last || span !== own[0] || !isTimer(span) || last.endTime - due < LATE) return [];
    return { kind: 'late', span, amount: last.endTime - due, until: endOf(last) };
  });
}

/** Long streaks of microtasks during which other work was ready. */
export function findStarving(spans: Span[], isMicrotask: (span: Span) => boolean): Finding[] {
  const streaks: Finding[] = [];
  let streak: Finding | undefined;
  let mixedUntil = 0;
  for (const span of spans.filter(({ state }) => state === 'running').sort((a, b) => a.startStep - b.startStep)) {
    if (!isMicrotask(span)) {
      streak = undefined;
      // Microtasks among merged tasks are not in a row.
      if (span.count > 1) mixedUntil = span.endStep;
    } else if (span.startStep >= mixedUntil) {
      streak ??= { kind: 'starving', span, amount: 0, until: endOf(span) };
      if (!streak.amount) streaks.push(streak);
      streak.amount += span.count;
      if (span.endStep > streak.until.step) streak.until = endOf(span);
    }
  }
  const heldUp = ({ until }: Finding) =>
    spans.some(
      (span) =>
        !isMicrotask(span) &&
        span.startStep < until.step &&
        span.endStep >= until.step &&
        (span.state === 'queued' || (span.state === 'waiting' && (span.item.due ?? Infinity) <= until.time)),
    );
  return streaks.filter((found) => found.amount >= LONG_STREAK && heldUp(found));
}
