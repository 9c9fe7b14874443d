// Splits the engine into the functions that everyday snippets run, and the rest, which is fetched when one is called.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { askIntl } from '../../wasm-bindings/intl.ts';
import type { NativeRequest } from '../../wasm-bindings/native.ts';
import { exported } from '../../wasm-bindings/stacks.ts';
import { binaryen } from '../binaryen.ts';
import { type Description, startWhole } from '../describe.ts';
import { EVERYDAY } from './everyday.ts';
import { moveUnicodeTables, READS_UNICODE_TABLES } from './unicode.ts';

/** Reading a finished trace is synchronous and cannot wait for a download, so all that it can call stays.
 * So do all of Embind's invokers, since equal ones are merged under any one name. */
const READS_A_TRACE = /MethodInvoker|^(?!.*(Core|Search)::).*(TraceView|History::)/;
const PROFILE_HASH_BYTES = 8;

/** For each function that the module defines, whether running the lessons and the everyday snippets calls it. */
async function profile(instrumented: string, { hosts, limits, window }: Description): Promise<boolean[]> {
  const instance = await startWhole(instrumented);
  const lessons = readdirSync('examples').filter((file) => /\.m?js$/.test(file));
  // No guest library is given, so a snippet that needs one ends there.
  for (const source of [...EVERYDAY, ...lessons.map((file) => readFileSync(join('examples', file), 'utf8'))]) {
    for (const host of hosts.keys()) {
      const request: NativeRequest = {
        host,
        script: new TextEncoder().encode(source),
        html: new Uint8Array(),
        module: undefined,
        isPage: undefined,
        askIntl,
        settings: JSON.stringify({ routes: {}, files: {}, inputs: [] }),
        seed: 1,
        schedule: [],
        limits: { ...limits, callbacks: 500, operations: 1e6, realTime: 0, sourceBytes: 0 },
        window,
        watchdog: () => undefined,
      };
      instance.core.run(request, false).delete();
      const search = instance.search(request);
      for (let runs = 0; runs < 4 && !search.done(); runs++) search.next()?.delete();
      search.complete();
      search.runs();
      search.delete();
    }
  }
  instance.core.addLibrary('none', new ArrayBuffer(64));

  const memory = exported(instance.exports, WebAssembly.Memory);
  const bytes = (instance.exports.__write_profile as (at: number, room: number) => number)(0, 2 ** 20);
  return Array.from(new Uint32Array(memory.buffer.slice(PROFILE_HASH_BYTES, bytes)), (firstCall) => firstCall > 0);
}

/** The functions, by their index among those defined, that reading a trace can call. */
function traceReaders(engine: string, symbols: string[]): Set<number> {
  const readers = new Set(symbols.flatMap((name, index) => (READS_A_TRACE.test(name) ? [index] : [])));
  const calls = [...binaryen('wasm-opt', engine, '--print-call-graph', '--quiet').matchAll(/"(\d+)" -> "(\d+)"/g)];
  for (const reader of readers) {
    for (const [, caller, callee] of calls) if (Number(caller) === reader) readers.add(Number(callee));
  }
  return readers;
}

export async function splitEngine(
  engine: string,
  description: Description,
  first: string,
  rest: string,
): Promise<void> {
  const instrumented = `${engine}.instrumented`;
  binaryen('wasm-split', '--instrument', engine, '-o', instrumented);
  const called = await profile(instrumented, description);
  const symbols = readFileSync(engine.replace(/wasm$/, 'js.symbols'), 'utf8')
    .trim()
    .split('\n')
    .slice(-called.length)
    .map((line) => line.replace(/^\d+:/, ''));
  const readers = traceReaders(engine, symbols);
  const kept = called.flatMap((isCalled, index) => (isCalled || readers.has(index) ? [index] : []));
  const unicodeReaders = symbols.filter((name, index) => READS_UNICODE_TABLES.test(name) && !kept.includes(index));
  if (unicodeReaders.length !== 4) throw new Error("The engine's first module would read the Unicode tables.");
  writeFileSync(`${engine}.kept`, kept.join('\n'));
  binaryen('wasm-split', engine, `--keep-funcs=@${engine}.kept`, '-o1', first, '-o2', rest);
  moveUnicodeTables(engine.replace(/wasm$/, 'map'), first, rest);
}
