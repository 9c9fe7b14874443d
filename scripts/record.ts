// Records what real runtimes print for the programs in tests/cases. See docs/contributing.md.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { program } from 'commander';
import { browserNames } from '../cli/real/browser.ts';
import { openBrowserRuntime } from '../cli/real/browser-runtime.ts';
import { openNodeRuntime } from '../cli/real/node-runtime.ts';
import { type Observation, type RealProgram, type Runtime, tally } from '../cli/real/runtime.ts';
import { isLesson, parseLesson } from '../web/learn/lessons/format.ts';

interface Recording {
  version: string;
  runs: number;
  orders: { count: number; lines: string[]; pageText?: string }[];
}

interface Flags {
  on: string;
  runs: number;
  only: string;
  append?: boolean;
  print?: boolean;
}

const DEFAULTS = {
  duration: 550,
  routes: { 'data.txt': { body: 'hello' }, 'data.json': { body: '{"value":42}' } },
};

const readIfAny = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);

function loadCase(file: string): { stem: string; program: RealProgram } {
  const script = readFileSync(file, 'utf8');
  if (isLesson(script)) {
    const { id, source, settings, watch = DEFAULTS.duration } = parseLesson(file, script);
    const program = { html: '', module: false, ...settings, script: source, duration: watch };
    return { stem: join(dirname(file), 'recorded', id), program };
  }
  const stem = file.replace(/\.m?js$/, '');
  const options = JSON.parse(readIfAny(`${stem}.options.json`) ?? '{}');
  const html = readIfAny(`${stem}.html`) ?? '';
  const real: RealProgram = { ...DEFAULTS, script, html, module: file.endsWith('.mjs'), ...options };
  // Cases are recorded against a server that answers at once, and knows only their routes.
  const routes = Object.entries({ '*': { status: 404, body: 'not found' }, ...real.routes });
  real.routes = Object.fromEntries(routes.map(([key, route]) => [key, { latency: 0, ...route }]));
  return { stem, program: real };
}

function summarise(version: string, seen: Observation[], earlier: Recording | undefined): Recording {
  const runs = seen.map(({ lines, pageText }) => ({
    lines: lines.flatMap((text) => text.split('\n')),
    pageText: pageText || undefined,
  }));
  for (const { count, lines, pageText } of earlier?.version === version ? earlier.orders : []) {
    runs.push(...Array(count).fill({ lines, pageText }));
  }
  return {
    version,
    runs: runs.length,
    orders: tally(runs, (run) => run).map(({ count, value }) => ({ count, ...value })),
  };
}

function save(stem: string, { host, version }: Runtime, seen: Observation[], flags: Flags): void {
  const path = `${stem}.observed.json`;
  const all: Record<string, Recording | undefined> = JSON.parse(readIfAny(path) ?? '{}');
  const silent = seen.some(({ lines, pageText }) => lines.length === 0 && !pageText);
  const failure = seen.find((run) => run.failure)?.failure ?? (silent ? 'no output' : undefined);
  const recording = summarise(version, seen, flags.append ? all[host] : undefined);
  console.log(`${host} ${stem}: ${failure ? `OMITTED, ${failure}` : `${recording.orders.length} order(s)`}`);
  if (flags.print) {
    for (const { count, lines, pageText } of recording.orders) {
      console.log(`  ${count}× ${JSON.stringify(lines)}`, pageText ?? '');
    }
  } else if (!(failure && flags.append)) {
    all[host] = failure ? undefined : recording;
    const sorted = Object.entries(all).sort(([a], [b]) => a.localeCompare(b));
    writeFileSync(path, `${JSON.stringify(Object.fromEntries(sorted), null, 2)}\n`);
  }
}

async function record(paths: string[], flags: Flags): Promise<void> {
  const files = paths
    .flatMap((path) => (statSync(path).isDirectory() ? readdirSync(path).map((name) => join(path, name)) : [path]))
    .filter((file) => /\.m?js$/.test(file) && new RegExp(flags.only).test(basename(file)));
  if (files.length === 0) program.error('No .js or .mjs file matches.');
  for (const target of flags.on.split(',')) {
    const cases = files.map((file) => ({ ...loadCase(file), seen: [] as Observation[] }));
    const browser = browserNames.find((name) => name === target);
    const runtime = await (browser
      ? openBrowserRuntime(browser)
      : openNodeRuntime(target, { confined: false, withStderr: false }));
    try {
      // Round by round, so that a burst of load is spread over many cases.
      for (let round = 0; round < flags.runs; round++) {
        for (const { program, seen } of cases) {
          if (!seen.at(-1)?.failure) seen.push(await runtime.run(program, seen));
        }
      }
    } finally {
      await runtime.close();
    }
    for (const { stem, seen } of cases) save(stem, runtime, seen, flags);
  }
}

await program
  .name('npm run record --')
  .description('Run cases on real runtimes, and write every order seen to NAME.observed.json.')
  .argument('<paths...>', 'cases, or folders of them')
  .requiredOption('--on <runtimes>', 'separated by commas: chromium, firefox, webkit, or the path of a Node binary')
  .option('--runs <count>', 'runs of each case', Number, 20)
  .option('--only <pattern>', 'only files whose name matches', '')
  .option('--append', 'add to the counts recorded for the same version')
  .option('--print', 'print the orders and write nothing')
  .action(record)
  .parseAsync();
