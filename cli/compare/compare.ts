import type { HostInfo } from '../../wasm-bindings/index.ts';
import { whyUnfinished } from '../ending.ts';
import type { SearchSettings } from '../matching/possible.ts';
import { findPossible } from '../matching/possible.ts';
import { Unavailable } from '../real/browser.ts';
import type { Observation, RealProgram, Runtime } from '../real/runtime.ts';
import type { Snippet } from '../snippet.ts';
import { status } from '../terminal.ts';
import { judge } from './judge.ts';
import type { RuntimeReport } from './report.ts';

export interface Target {
  name: string;
  /** Known beforehand for a browser, which spares starting one that the program can't run in. */
  host?: string;
  open(): Promise<Runtime>;
}

/** How much longer than the model a real page may take. */
const MARGIN_MS = 600;
const MAX_DURATION_MS = 60_000;

/** Runs the model first: only a program that is known to end is handed to a real runtime. */
async function prepare({ engine, source, settings }: Snippet, id: string): Promise<[HostInfo, RealProgram]> {
  if (!engine.hosts.some((host) => host.id === id)) throw new Unavailable(`Loopscope has no model of ${id}`);
  const run = await engine.run(source, { ...settings, host: id });
  const { host, program, end, hints, duration } = run;
  run.dispose();
  const foreign = end.reason !== 'idle' || run.output.some(({ via }) => via === 'uncaught');
  const problem = (foreign ? hints.find(({ fix }) => fix?.host)?.message : undefined) ?? whyUnfinished(end);
  if (problem) throw new Unavailable(problem);
  if (duration > MAX_DURATION_MS) throw new Unavailable(`a real run would take over ${MAX_DURATION_MS / 1000} seconds`);
  const { routes, files, inputs } = settings;
  // The model's usual response takes the middle of its latency range, so a real one takes at most twice as long.
  const stretch = /\b(fetch|XMLHttpRequest)\b/.test(program.script) ? 2 : 1.2;
  return [host, { ...program, routes, files, inputs, duration: Math.ceil(stretch * duration) + MARGIN_MS }];
}

export async function compareOn(
  target: Target,
  snippet: Snippet,
  { runs, ...search }: { runs: number } & SearchSettings,
): Promise<RuntimeReport> {
  const prepared = target.host ? await prepare(snippet, target.host) : undefined;
  status(`Starting ${target.name}`);
  const runtime = await target.open();
  const seen: Observation[] = [];
  let host: HostInfo;
  try {
    let program: RealProgram;
    [host, program] = prepared ?? (await prepare(snippet, runtime.host));
    while (seen.length < runs) {
      status(`${host.label}: run ${seen.length + 1} of ${runs}`);
      seen.push(await runtime.run(program, seen));
    }
  } finally {
    await runtime.close();
  }
  if (seen.some(({ lines }) => lines.some((line) => /ERR_ACCESS_DENIED|Access to this API has been/.test(line)))) {
    throw new Unavailable('the program needs the network, a write or a child process; pass --unconfined to allow it');
  }
  const possible = await findPossible(snippet.engine, snippet.source, {
    ...snippet.settings,
    ...search,
    host: host.id,
  });
  return { host: host.id, label: host.label, version: runtime.version, runs, ...judge(seen, possible, host.family) };
}
