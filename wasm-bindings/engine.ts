import description from './generated/description.js';
import { askIntl } from './intl.ts';
import { type Finished, Loader } from './loader.ts';
import type { NativeRequest } from './native.ts';
import { searchOrders } from './orders.ts';
import { explain, type Prepared, prepare, readAsTypeScript } from './paste/index.ts';
import { notModelled, readEnd } from './results.ts';
import { createRun } from './run.ts';
import type { Engine } from './types/engine.ts';
import type { Limits, RunOptions } from './types/options.ts';
import type { LimitName } from './types/trace.ts';
import { check } from './validation.ts';
import { createWatchdog } from './watchdog.ts';

const ALIASES: Record<string, string> = { node: 'node26' };
const OUTER_LIMITS = { sourceBytes: 2 ** 20, realTime: 5000 };
const encoder = new TextEncoder();

const overlay = <T extends object>(base: T, given: Partial<T> = {}): T => ({
  ...base,
  ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
});

/** The engine that we run on can overflow its own stack before QuickJS notices. The run then ends with no trace. */
async function withinStack<T>(request: NativeRequest, work: (request: NativeRequest) => Promise<T>): Promise<T> {
  try {
    return await work(request);
  } catch (error) {
    if (!/call stack|recursion/i.test(String(error))) throw error;
    const nothing = new Uint8Array();
    return work({ ...request, script: nothing, html: nothing, watchdog: (): LimitName => 'nesting' });
  }
}

/** Loads the engine. One serves any number of runs. */
export async function createEngine(): Promise<Engine> {
  const loader = await Loader.create();
  const { hosts, ...native } = description;
  const defaults = { limits: { ...native.limits, ...OUTER_LIMITS } satisfies Limits, window: native.window };

  function findHost(id = hosts[0]?.id ?? '') {
    const host = hosts.find((known) => known.id === (ALIASES[id] ?? id));
    if (host) return host;
    throw new TypeError(
      `Unknown host ${JSON.stringify(id)}. The hosts are ${hosts.map((known) => known.id).join(', ')}.`,
    );
  }

  async function plan(source: string, options: RunOptions, reportsProgress: boolean) {
    const host = findHost(options.host);
    const limits = overlay(defaults.limits, options.limits);
    const { routes = {}, files = {}, inputs = [], html = '' } = options;
    const characters = source.length + html.length;
    const tooLarge =
      characters > limits.sourceBytes ||
      (3 * characters > limits.sourceBytes && encoder.encode(source + html).length > limits.sourceBytes);
    const program: Prepared = tooLarge
      ? { script: '', html: '' }
      : await prepare(source, { html, module: options.module, host });
    const watchdog = createWatchdog(limits.realTime, reportsProgress ? options : { signal: options.signal });
    const request: NativeRequest = {
      host: hosts.indexOf(host),
      script: encoder.encode(program.script),
      html: encoder.encode(program.html),
      module: program.module,
      isPage: program.isPage,
      settings: JSON.stringify({ routes, files, inputs }),
      seed: options.seed ?? 1,
      schedule: [...(options.schedule ?? [])],
      limits,
      window: overlay(defaults.window, options.window),
      askIntl,
      watchdog: tooLarge ? () => 'sourceBytes' : watchdog.ask,
    };
    return { host, program, request, watchdog };
  }

  const simulate = (request: NativeRequest, startClock: () => void): Promise<Finished> =>
    withinStack(request, (given) =>
      loader.attempt((instance) =>
        loader.finish(instance, () => {
          startClock();
          return instance.core.run(given, false);
        }),
      ),
    );

  /** A script is read as TypeScript only once it has failed as JavaScript. The plan then changes to say so. */
  async function start({ program, request, watchdog }: Awaited<ReturnType<typeof plan>>, limits = request.limits) {
    const finished = await simulate({ ...request, limits }, watchdog.start);
    const script = finished.summary.end.reason === 'syntax-error' && (await readAsTypeScript(program.script));
    if (!script) return finished;
    finished.trace.delete();
    program.script = script;
    request.script = encoder.encode(script);
    return simulate({ ...request, limits }, watchdog.start);
  }

  return {
    hosts,
    defaults,
    async run(source, options = {}) {
      await check('run', source, options);
      const planned = await plan(source, options, true);
      const { host, program: prepared, request, watchdog } = planned;
      const finished = await start(planned);
      const { summary } = finished;
      const program = { script: prepared.script, html: prepared.html, module: summary.module };
      const end = readEnd(summary.end, request.limits);
      // A run that ended before its first step, for want of room, has nothing to replay.
      const stillborn = end.reason === 'limit' && summary.steps === 1;
      const replay = { ...request, watchdog: stillborn ? () => end.limit : watchdog.askAgain };
      const run = createRun({ ...finished, loader, replay, host, program, end, hints: [] });
      try {
        watchdog.rethrow();
        if (summary.misfit) throw new TypeError('Bad option schedule. It was not found for this program and options.');
        run.hints.push(...(await explain({ source, run, hosts, found: summary.hints, notModelled })));
        return run;
      } catch (error) {
        run.dispose();
        throw error;
      }
    },
    async orders(source, options = {}) {
      await check('orders', source, options);
      const planned = await plan(source, { ...options, onProgress: undefined }, false);
      const { request, watchdog } = planned;
      (await start(planned, { ...request.limits, operations: 1 })).trace.delete();
      return withinStack(request, (given) => searchOrders(loader, given, watchdog.start, options));
    },
  };
}
