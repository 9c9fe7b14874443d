import type { ItemHistory, TraceEvent } from '../../wasm-bindings/index.ts';
import { type RemoteRun, searchOrders } from '../client/engine.ts';
import { findParting, type Parting } from '../orders/parting.ts';
import { wantedHost } from '../real/model.ts';
import { align, nameLines, simulatedOutput } from './align.ts';

/** How many steps before a difference are searched for its rule, and how long for a race. */
const REACH = 4000;
const RACE_MS = 1500;

/** How one host came to print its line of the row where two hosts part. */
export interface Side {
  run: RemoteRun;
  /** Absent if it has printed its last line by then. */
  text?: string | undefined;
  step: number;
  /** What was running, and the queue that it came from. */
  item?: ItemHistory | undefined;
  place?: string | undefined;
}

export type Cause =
  /** One host lacks an API, or the model does. */
  | { kind: 'missing' | 'unsupported'; run: RemoteRun; name: string }
  /** The host can print the other's order too. */
  | { kind: 'race'; run: RemoteRun; parting: Parting }
  /** A rule that only this host applied. */
  | { kind: 'rule'; run: RemoteRun; note: TraceEvent }
  /** The same line takes another number of microtasks to reach. */
  | { kind: 'ticks'; text: string; ticks: [number, number] }
  /** The hosts serve their queues in another order. */
  | { kind: 'queues' };

export interface Explanation {
  sides: [Side, Side];
  cause: Cause;
}

const queueOf = (item?: ItemHistory) => item?.stays.at(-1)?.place;
const stepOf = (run: RemoteRun, row: number) => run.output[row]?.step ?? run.steps - 1;
const causesOf = (run: RemoteRun, row: number) => (run.output[row] ? run.ask('causesOf', stepOf(run, row), 100) : []);

/** What a run did about the two lines that changed places. `rows` are theirs in this run. */
async function study(run: RemoteRun, rows: number[]) {
  const last = Math.max(...rows.map((row) => stepOf(run, row)));
  const events = await run.ask('events', Math.max(0, last - REACH), last + 1);
  const chains = await Promise.all(rows.map((row) => causesOf(run, row)));
  const concerned = new Set(chains.flat().map(({ id }) => id));
  const notes = events.filter(({ kind }) => kind === 'note');
  const ticks = chains.map((chain) => chain.findIndex((item) => queueOf(item) !== 'microtask'));
  return { run, notes, ticks, concerns: ({ item }: TraceEvent) => !!item && concerned.has(item.id) };
}

async function raceBetween(run: RemoteRun, other: RemoteRun): Promise<Cause | undefined> {
  const { orders } = await searchOrders(run.source, { ...run.settings, maxTime: RACE_MS });
  const alike = orders.find((order) => align(simulatedOutput(other), simulatedOutput(order)).overall !== 'different');
  const parting = alike && (await findParting(run, alike.schedule));
  return parting && { kind: 'race', run, parting };
}

async function causeOf(ours: RemoteRun, theirs: RemoteRun, row: number): Promise<Cause> {
  for (const run of [theirs, ours]) {
    const { reason, api = '' } = run.end;
    const name = wantedHost(run)?.subject;
    if (name) return { kind: 'missing', run, name };
    if (reason === 'unsupported') return { kind: 'unsupported', run, name: api };
  }
  const [ourNames, theirNames] = nameLines(simulatedOutput(ours).lines, simulatedOutput(theirs).lines);
  const rowOf = (names: string[], name = '') => (names.includes(name, row) ? names.indexOf(name, row) : names.length);
  const [a, b] = await Promise.all([
    study(ours, [row, rowOf(ourNames, theirNames[row])]),
    study(theirs, [rowOf(theirNames, ourNames[row]), row]),
  ]);
  // Across families nearly every rule is one host's alone, so there it must be about one of the two lines.
  const related = ours.host.family === theirs.host.family;
  const ownRules = (own: typeof a, other: typeof a) =>
    own.notes
      .filter(({ rule }) => !other.notes.some((note) => note.rule === rule))
      .filter((note) => related || own.concerns(note))
      .map((note) => ({ kind: 'rule' as const, run: own.run, note, close: own.concerns(note) }));
  const rules = [...ownRules(b, a), ...ownRules(a, b)];
  const slower = [0, 1].find(
    (line) => a.ticks[line] !== b.ticks[line] && Math.min(a.ticks[line] ?? 0, b.ticks[line] ?? 0) > 0,
  );
  const ticks: Cause | undefined =
    slower === undefined
      ? undefined
      : {
          kind: 'ticks',
          text: [ours, theirs][slower]?.output[row]?.text ?? '',
          ticks: [a.ticks[slower] ?? 0, b.ticks[slower] ?? 0],
        };
  return (
    rules.find(({ close }) => close) ??
    ticks ??
    rules[0] ??
    (await raceBetween(theirs, ours)) ??
    (await raceBetween(ours, theirs)) ?? { kind: 'queues' }
  );
}

/** Why two hosts print different lines at a row. With the row after their last, why their pages differ. */
export async function explain(ours: RemoteRun, theirs: RemoteRun, row: number): Promise<Explanation> {
  const sideOf = async (run: RemoteRun): Promise<Side> => {
    const [item] = await causesOf(run, row);
    return { run, text: run.output[row]?.text, step: stepOf(run, row), item, place: queueOf(item) };
  };
  const [cause, ...sides] = await Promise.all([causeOf(ours, theirs, row), sideOf(ours), sideOf(theirs)]);
  return { sides, cause };
}
