import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';
import { node26 } from '../support/node.ts';

const DIVIDER = '--8<--';
/** Standard error joins standard output, to keep their order. */
const ONE_STREAM = 'process.stderr.write = process.stdout.write.bind(process.stdout);';

const engine = await createEngine();

const guard = (source: string) => `await (async function () { ${source}\n})()
  .catch((error) => console.log(error.name + ': ' + error.message));`;
const withoutFrames = (text: string) => text.replace(/(\n +at .*?( \{)?$)+/gm, '$2').trimEnd();

export const lines = (text: string) => text.trim().split(/\n\s*/);

/** A test for each snippet: it prints, or throws, what it does on the real Node 26. All share one process there. */
export function testLikeNode(snippets: string[]): void {
  const all = snippets.map((source) => `${guard(source)} console.log('${DIVIDER}');`).join('\n');
  const input = `${ONE_STREAM} (async () => { ${all} })();`;
  const real = spawnSync(node26, { input, encoding: 'utf8', env: { TZ: 'UTC' } }).stdout.split(`${DIVIDER}\n`);

  const cases = snippets.map((source, at) => [source.slice(0, 200), source, withoutFrames(real[at] ?? '')]);
  test.each(cases)('%s', async (_, source, expected) => {
    const run = await engine.run(`(async () => { ${guard(source)} })();`, { host: 'node26' });
    run.dispose();
    expect(run.end.reason, run.end.message).toBe('idle');
    expect(expected).not.toBe('');
    expect(withoutFrames(run.output.map(({ text }) => text).join('\n'))).toBe(expected);
    if (/require\(|import\(/.test(source)) return;
    // A browser prints values in its own way, but has the same language.
    const inBrowser = await engine.run(`(async () => { ${guard(source)} })();`);
    inBrowser.dispose();
    expect(inBrowser.end.reason, inBrowser.end.message).toBe('idle');
  });
}
