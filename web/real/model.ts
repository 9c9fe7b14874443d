import type { Program, RunEnd, RunSettings } from '../../wasm-bindings/index.ts';
import type { RemoteRun } from '../client/engine.ts';
import { ownHost } from '../client/own-host.ts';
import { withRun } from '../orders/parting.ts';
import type { Job } from './protocol.ts';
import type { Watch } from './run.ts';

/** How long a program is watched at most, and one that never ends, in milliseconds. */
const LONGEST = 30_000;
const ENDLESS = 5_000;
/** Code that blocks for longer runs only when the reader asks, as it can freeze their page meanwhile. */
const NOTICEABLE = 1_000;
const MOST_PATIENCE = 10_000;
const RANDOM_NUMBERS = 2_000;

/** Why there is no real run. `subject` is the API concerned. */
export interface Obstacle {
  why: 'node' | 'syntax-error' | 'unsupported' | 'limit' | 'failed';
  subject?: string | undefined;
}

/** What the simulation of the reader's own browser says about running the snippet for real. */
export interface Plan {
  source: string;
  /** With the reader's browser as the host, and no inputs or schedule. */
  settings: RunSettings;
  label: string;
  job: Job;
  watch: Watch;
  /** Milliseconds of its longest callback, if the reader would notice. */
  blocks?: number | undefined;
  hasPage: boolean;
}

/** The host that a run's code is meant for, if it is not this run's. */
export const wantedHost = ({ hints }: Pick<RemoteRun, 'hints'>) => hints.find(({ fix }) => fix?.host);

function obstacleTo(run: RemoteRun): Obstacle | undefined {
  const { reason, endless, api, limit }: RunEnd = run.end;
  const hint = wantedHost(run);
  if (hint) return { why: 'node', subject: hint.subject };
  if (reason === 'syntax-error' || reason === 'unsupported') return { why: reason, subject: api };
  if (reason === 'limit' && (endless !== 'tasks' || limit === 'aborted')) return { why: 'limit' };
}

/** The frame draws the simulation's numbers, so that a random delay is no difference in order. */
function randomNumbers({ script, html }: Program, { host, seed }: RunSettings): Promise<number[]> | number[] {
  if (!`${script}${html}`.includes('random')) return [];
  const source = `console.log(JSON.stringify(Array.from({ length: ${RANDOM_NUMBERS} }, Math.random)))`;
  return withRun(source, { host, seed }, ({ output }) => JSON.parse(output[0]?.text ?? '[]'));
}

async function planFrom(run: RemoteRun, settings: RunSettings): Promise<Plan | Obstacle> {
  const { source, program, duration, end, host, pageText } = run;
  const obstacle = obstacleTo(run);
  if (obstacle) return obstacle;
  const [random, spans] = await Promise.all([
    randomNumbers(program, settings),
    run.ask('timeline', { maxSpans: 2000 }),
  ]);
  const callbacks = spans.filter(({ state, count }) => state === 'running' && count === 1);
  const longest = Math.max(0, ...callbacks.map(({ startTime, endTime }) => endTime - startTime));
  const endless = end.reason === 'limit';
  const patience = Math.min(MOST_PATIENCE, 2 * NOTICEABLE + (endless ? longest : duration));
  return {
    source,
    settings,
    label: host.label,
    job: { program, routes: settings.routes, random, patience },
    watch: { least: duration, most: endless ? ENDLESS : LONGEST },
    blocks: longest > NOTICEABLE ? longest : undefined,
    hasPage: !!(program.html || pageText) || /\bdocument\b/.test(program.script),
  };
}

/** `shown` is the session's run, which is used if it happens to be the one needed. */
export function planFor(shown: RemoteRun, signal: AbortSignal): Promise<Plan | Obstacle> {
  const { source } = shown;
  const { host, inputs, schedule, ...rest } = shown.settings;
  const settings = { ...rest, host: ownHost() };
  if (host === settings.host && !inputs?.length && !schedule?.length) return planFrom(shown, settings);
  return withRun(source, { ...settings, signal }, (run) => planFrom(run, settings));
}
