import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import which from 'which';
import { listen } from '../listen.ts';
import { Unavailable } from './browser.ts';
import { callSource } from './call-source.ts';
import { answerRoute, redirectRequests } from './routes.ts';
import type { Observation, RealProgram, Runtime } from './runtime.ts';

const STALL_MS = 10_000;
const WARNING = /^\(node:\d+\)|^\(Use `node|^Timeout duration was set/;

function describe(binary: string): { node: string; uv: string } {
  return JSON.parse(execFileSync(binary, ['-p', 'JSON.stringify(process.versions)'], { encoding: 'utf8', env: {} }));
}

function writeProgram(folder: string, { script, module, files }: RealProgram): string {
  const main = module ? 'main.mjs' : 'main.js';
  for (const [name, content] of Object.entries({ ...files, [main]: script })) {
    // Resolving against the root first keeps `..` inside the folder.
    const path = join(folder, resolve('/', name));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  return join(folder, main);
}

/** A real Node binary. Each run is a new process in a new folder, with an empty environment. */
export async function openNodeRuntime(nameOrPath: string): Promise<Runtime> {
  const found = which.sync(nameOrPath, { nothrow: true });
  if (!found) throw new Unavailable(`${nameOrPath} is not a program`);
  const binary = resolve(found);
  const { node, uv } = describe(binary);
  const major = Number.parseInt(node, 10);
  let routes: RealProgram['routes'];
  const site = await listen(({ url = '' }, response) => answerRoute(routes ?? {}, url, response));

  async function runIn(folder: string, program: RealProgram): Promise<Observation> {
    routes = program.routes;
    const args = [writeProgram(folder, program)];
    if (major >= 18 && /\bfetch\b/.test(program.script)) {
      writeFileSync(join(folder, '.routes.cjs'), callSource(redirectRequests, site.url));
      args.unshift('--require', join(folder, '.routes.cjs'));
    }
    const timeout = program.duration + STALL_MS;
    const child = spawn(binary, args, { cwd: folder, env: {}, timeout, stdio: ['ignore', 'pipe', 'pipe'] });
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    const errors = stderr.split('\n').filter((line) => line && !WARNING.test(line));
    const lines = stdout.match(/.*\n|.+/g)?.map((line) => ({ text: line.replace(/\n$/, '') })) ?? [];
    const failure = errors.find((line) => /Error/.test(line)) ?? errors[0] ?? (code ? `exit code ${code}` : undefined);
    return { lines, pageText: '', failure: code === null ? 'it did not end' : failure };
  }

  return {
    host: `node${major}`,
    version: `${node} (libuv ${uv})`,
    async run(program) {
      if (program.module && major < 12) return { lines: [], pageText: '', failure: 'it has no ES modules' };
      const folder = realpathSync(mkdtempSync(join(tmpdir(), 'loopscope-node-')));
      return runIn(folder, program).finally(() => rmSync(folder, { recursive: true, force: true }));
    },
    close: site.close,
  };
}
