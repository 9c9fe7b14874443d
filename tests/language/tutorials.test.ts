import { describe, expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';

const engine = await createEngine();

async function printed(source: string, host: string): Promise<string[]> {
  const run = await engine.run(source, { host });
  run.dispose();
  return run.output.map(({ text }) => text);
}

describe("Node's own errors show their code", () => {
  test.each([
    ['setTimeout(1)', 'TypeError [ERR_INVALID_ARG_TYPE]: The "callback" argument must be of type function.'],
    ["Buffer.from('a', 'x')", 'TypeError [ERR_UNKNOWN_ENCODING]: Unknown encoding: x'],
    ["Buffer.alloc(1).toString('x')", 'TypeError [ERR_UNKNOWN_ENCODING]: Unknown encoding: x'],
    ['Buffer.from(1)', 'TypeError [ERR_INVALID_ARG_TYPE]: The first argument must be of type string or an instance'],
  ])('%s', async (source, start) => {
    const [text] = await printed(`try { ${source} } catch (error) { console.log(error) }`, 'node26');
    expect(text.slice(0, start.length)).toBe(start);
  });
});

test.each([
  ['node26', "console.log(PerformanceObserver.supportedEntryTypes.includes('mark'))", 'true'],
  [
    'node26',
    "performance.mark('a'); performance.clearResourceTimings(); console.log(performance.getEntries().length)",
    '1',
  ],
  [
    'chromium',
    "const keys = []; for (const key in document.querySelectorAll('body')) keys.push(key); console.log(keys.join())",
    '0,entries,keys,values,forEach,length,item',
  ],
  [
    'chromium',
    'const keys = []; for (const key in document.documentElement.childNodes) keys.push(key); console.log(keys.join())',
    '0,1,entries,keys,values,forEach,length,item',
  ],
  [
    'chromium',
    'const keys = []; for (const key in document.documentElement.children) keys.push(key); console.log(keys.join())',
    '0,1,length,item,namedItem',
  ],
  [
    'chromium',
    "addEventListener('load', console.log)",
    "Event {type: 'load', target: #document, currentTarget: Window, eventPhase: 2, bubbles: false, …}",
  ],
  [
    'node26',
    'new Buffer(1), Buffer(1)',
    '(node:4242) [DEP0005] DeprecationWarning: Buffer() is deprecated due to security and usability issues. Please use the Buffer.alloc(), Buffer.allocUnsafe(), or Buffer.from() methods instead.',
  ],
])('on %s, %s', async (host, source, expected) => {
  expect(await printed(source, host)).toEqual([expected]);
});

test('`console.dir` shows the global object as `console.log` does', async () => {
  const [logged, shown] = await printed('console.log(globalThis); console.dir(globalThis)', 'node26');
  expect(shown).toBe(logged);
});

test.each([
  ['', '[TypeError: Chaining cycle detected for promise #<Promise>]'],
  ["console.log('first');", 'TypeError: Chaining cycle detected for promise #<Promise>'],
  ['process.nextTick(() => {});', 'TypeError: Chaining cycle detected for promise #<Promise>'],
])('an error with no frames prints in brackets, after %j', async (start, line) => {
  const lines = await printed(
    `${start} const self = Promise.resolve().then(() => self); self.catch(console.log)`,
    'node26',
  );
  expect(lines.at(-1)?.split('\n')[0]).toBe(line);
});
