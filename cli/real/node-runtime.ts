import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, open, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, posix, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import which from 'which';
import { Unavailable } from './browser.ts';
import { FETCH_PIPES, fetchPreload, serveRoutes } from './node-fetch.ts';
import type { Observation, RealProgram, Runtime } from './runtime.ts';

export interface NodeOptions {
  /** No network, writes or child processes, and no reads outside the program's folder. */
  confined: boolean;
  /** Standard error counts as output, in its place among the rest. Otherwise text on it is a failure. */
  withStderr: boolean;
}

const STALL_MS = 10_000;
export const NODE_WARNING = /^\(node:\d+\)|^\(Use `node|^Timeout duration was set/;
const DESCRIBE = `JSON.stringify({ ...process.versions, guardsNet: process.allowedNodeEnvironmentFlags.has('--allow-net') })`;

async function describe(binary: string): Promise<{ node: string; uv: string; guardsNet: boolean }> {
  try {
    return JSON.parse((await promisify(execFile)(binary, ['-p', DESCRIBE], { env: {}, timeout: STALL_MS })).stdout);
  } catch {
    throw new Unavailable(`${binary} does not answer as Node does`);
  }
}

async function writeFiles(folder: string, files: Record<string, string>): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    // Resolving against the root first keeps `..` inside the folder.
    const path = join(folder, posix.resolve('/', name.replaceAll('\\', '/')));
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  }
}

const linesOf = (output: string) => (output ? output.replace(/\n$/, '').split('\n') : []);

async function runIn(root: string, binary: string, program: RealProgram, options: NodeOptions): Promise<Observation> {
  const folder = join(root, 'app');
  const main = program.module ? 'main.mjs' : 'main.js';
  const preload = join(root, 'fetch.cjs');
  const fetches = /\bfetch\s*\(/.test(program.script);
  await writeFiles(folder, { ...program.files, [main]: program.script });
  if (fetches) await writeFile(preload, fetchPreload);
  const args = [
    ...(options.confined ? ['--permission', `--allow-fs-read=${root}`] : []),
    ...(fetches ? ['--require', preload] : []),
    main,
  ];
  // Two pipes would lose the order between the streams; one file keeps it.
  const log = options.withStderr ? await open(join(root, 'output'), 'a') : undefined;
  const child = spawn(binary, args, {
    cwd: folder,
    env: {},
    timeout: program.duration + STALL_MS,
    killSignal: 'SIGKILL',
    stdio: ['ignore', log?.fd ?? 'pipe', log?.fd ?? 'pipe', ...Array(fetches ? FETCH_PIPES : 0).fill('pipe')],
  });
  serveRoutes(child, program);
  const [[code], stdout, stderr] = await Promise.all([
    once(child, 'exit'),
    child.stdout && text(child.stdout),
    child.stderr && text(child.stderr),
    log?.close(),
  ]);
  if (code === null) throw new Error('the program did not end');
  const errors = linesOf(stderr ?? '').filter((line) => line && !NODE_WARNING.test(line));
  return {
    lines: linesOf(stdout ?? (await readFile(join(root, 'output'), 'utf8'))),
    pageText: '',
    failure: errors.find((line) => /Error/.test(line)) ?? errors[0] ?? (code ? `exit code ${code}` : undefined),
  };
}

/** A real Node binary. Each run is a new process in a new folder, with an empty environment. */
export async function openNodeRuntime(nameOrPath: string, options: NodeOptions): Promise<Runtime> {
  const found = which.sync(nameOrPath, { nothrow: true });
  if (!found) throw new Unavailable(`${nameOrPath} is not a program`);
  const binary = resolve(found);
  const { node, uv, guardsNet } = await describe(binary);
  if (options.confined && !guardsNet) {
    throw new Unavailable(
      `Node ${node} can't keep a program off the network; pass --node with Node 25 or later, or --unconfined`,
    );
  }
  const major = Number.parseInt(node, 10);
  return {
    host: `node${major}`,
    version: `${node} (libuv ${uv})`,
    async run(program) {
      if (program.module && major < 12) return { lines: [], pageText: '', failure: 'it has no ES modules' };
      const root = await realpath(await mkdtemp(join(tmpdir(), 'loopscope-node-')));
      return runIn(root, binary, program, options).finally(() => rm(root, { recursive: true, force: true }));
    },
    close: async () => {},
  };
}
