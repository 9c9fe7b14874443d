import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { browserNames, openBrowser } from '../support/browsers.ts';
import { serveFolder } from '../support/server.ts';
import { FINITE, NESTED_DATA, NESTED_SOURCE, RECURSIONS } from './depths.ts';

const WORKER = `import { createEngine } from './index.js';
const engine = createEngine();
onmessage = async ({ data: [source, realTime] }) => {
  const run = await (await engine).run(source, { limits: { realTime } });
  run.dispose();
  postMessage({ end: run.end, last: run.output.at(-1)?.text });
};`;

// Text, since a function would be rewritten on its way into the page.
const PAGE = `<script>
const text = ${JSON.stringify(WORKER)}.replace('./', location.href);
const worker = new Worker(URL.createObjectURL(new Blob([text], { type: 'text/javascript' })), { type: 'module' });
const ask = (...question) => new Promise((resolve, reject) => {
  Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject }).postMessage(question);
});
</script>`;
declare function ask(source: string, realTime: number): Promise<{ end: object; last: string }>;

const site = await serveFolder('dist/api', { pages: { '/': PAGE } });
afterAll(() => site.close());

describe.each(browserNames)('in a Worker of %s', (name) => {
  let browser: Awaited<ReturnType<typeof openBrowser>>;
  beforeAll(async () => {
    browser = await openBrowser(name);
    await browser.open(`${site.url}/`);
    return () => browser.close();
  });
  const run = (source: string, realTime = 100_000) => browser.evaluate((...given) => ask(...given), source, realTime);

  test.each(Object.entries(RECURSIONS))('recursion through %s is a catchable RangeError', async (_, source) => {
    const { end, last } = await run(source);
    expect(end).toMatchObject({ reason: 'idle' });
    expect(last).toMatch(/^RangeError \d+$/);
    expect(Number(last.split(' ')[1])).toBeGreaterThanOrEqual(3000);
  });

  test.each(Object.entries(FINITE))('2,000 levels of %s give their result', async (_, source) => {
    expect(await run(source)).toEqual({ end: { reason: 'idle' }, last: '2000' });
  });

  test.each(Object.entries(NESTED_DATA))('deep data in %s throws, and can be caught', async (way, source) => {
    const last = way === 'a regular expression' ? 'SyntaxError' : 'RangeError';
    expect(await run(source)).toMatchObject({ end: { reason: 'idle' }, last });
  });

  test.each(Object.entries(NESTED_SOURCE))('source that nests %s too deeply is refused', async (_, source) => {
    expect(await run(source)).toMatchObject({ end: { reason: 'limit', limit: 'nesting' } });
  });

  test.each(Object.entries(NESTED_SOURCE))('after a deep recursion, `eval` of %s throws', async (_, source) => {
    const nested = `try { eval(${JSON.stringify(source)}) } catch (error) { console.log('threw') }`;
    expect(await run(`${FINITE.reduce} setTimeout(() => { ${nested} });`)).toMatchObject({ last: 'threw' });
  });

  test('recursion through listeners is reported', async () => {
    const source = "const fire = () => dispatchEvent(new Event('a')); addEventListener('a', fire); fire();";
    expect((await run(source)).last).toMatch(/^Uncaught RangeError/);
  });

  test('a pyramid of 50 callbacks runs', async () => {
    const source = `${'setTimeout(() => {'.repeat(50)} console.log('deep') ${'});'.repeat(50)}`;
    expect(await run(source)).toMatchObject({ last: 'deep' });
  });

  test('a runaway regular expression stops at the limit', async () => {
    expect(await run("/(a+)+$/.test('a'.repeat(60) + 'b')", 100)).toMatchObject({ end: { limit: 'realTime' } });
  });
});
