import { describe, expect, test, vi } from 'vitest';
import { readAsset } from '../../wasm-bindings/assets.ts';
import { createEngine } from '../../wasm-bindings/index.ts';
import { fetches, nodes, puzzle } from '../benchmark/programs.ts';
import { linesOf, recordings } from '../support/cases.ts';

vi.mock('../../wasm-bindings/assets.ts', { spy: true });

const engine = await createEngine();
const PATIENT = { maxTime: 100_000, limits: { realTime: 100_000 } };

async function run(source, options = {}) {
  const result = await engine.run(source, { limits: PATIENT.limits, ...options });
  result.dispose();
  return { end: result.end, lines: result.output.map(({ text }) => text) };
}

test.each([
  ['timers and promises', puzzle, []],
  ['a request', fetches(1, true), ['web-events', 'web-fetch']],
  ['a page without markup', nodes(1), ['browser-dom', 'browser-window', 'web-events']],
])('%s load only the libraries that they need', async (_, source, libraries) => {
  vi.mocked(readAsset).mockClear();
  (await (await createEngine()).run(source)).dispose();
  const loaded = vi.mocked(readAsset).mock.calls.flatMap(([url]) => /([\w-]+)\.bin$/.exec(url.href)?.[1] ?? []);
  expect(loaded.sort()).toEqual(libraries);
});

describe.each(['chromium', 'firefox', 'webkit'])('on %s', (host) => {
  const timer = "setTimeout(() => console.log('timer'), 100);";

  test.each([
    ['two timers far apart', `${timer} setTimeout(() => console.log('early'), 10)`, 1, 1],
    ['timers of one delay', 'for (let i = 0; i < 10; i++) setTimeout(() => console.log(i), 1000)', 1, 1],
    ['four requests', fetches(4, false), 24, 24],
    ['three requests and a timer', fetches(3, false) + timer, 24, 24],
    ['three requests and their bodies', fetches(3, true), 6, host === 'webkit' ? 222 : 90],
  ])('the search asks only what can matter to %s', async (_, source, count, mostRuns) => {
    const { complete, orders, runs } = await engine.orders(source, { host, ...PATIENT });
    expect([complete, orders.length]).toEqual([true, count]);
    expect(runs).toBeLessThanOrEqual(mostRuns);
  });

  test('an input at the very start reaches a listener that is added on load', async () => {
    const source = "onload = () => { go.onclick = () => console.log('click') }; setTimeout(() => console.log('timer'))";
    const inputs = [{ type: 'click', target: '#go', time: 0 }];
    expect((await run(source, { host, inputs, html: '<button id="go"></button>' })).lines).toEqual(['click', 'timer']);
  });
});

test.each([
  ["new Worker('work.js')", 'Worker'],
  ['try { new IntersectionObserver(() => {}) } catch {}', 'IntersectionObserver'],
  ["prompt('Name?')", 'prompt'],
  ['innerWidth', 'innerWidth'],
  ['document.body.offsetHeight', 'HTMLElement.offsetHeight'],
  ['document.cookie', 'Document.cookie'],
  ["document.createElement('canvas').getContext('2d')", 'HTMLCanvasElement.getContext'],
  ["document.querySelector('p:has(> b)')", 'the selector p:has(> b)'],
  ["new Response('').body.tee()", 'ReadableStream.tee'],
  ['new Image().onload = () => {}', 'the load event of <img>'],
])('%s ends the run by naming what is not modelled', async (source, api) => {
  const { end, lines } = await run(source);
  expect([end.reason, end.api, lines]).toEqual(['unsupported', api, []]);
});

test('an API that a browser lacks is absent there', async () => {
  const source = 'console.log(typeof scheduler, typeof requestIdleCallback)';
  expect((await run(source, { host: 'webkit' })).lines).toEqual(['undefined undefined']);
  expect((await run(source, { host: 'firefox' })).lines).toEqual(['object function']);
});

test('a blocked stack costs frames, and only its last change is painted', async () => {
  const result = await engine.run(`document.body.textContent = 'busy';
    for (const end = Date.now() + 100; Date.now() < end; );
    document.body.textContent = 'done';`);
  const events = result.events(0, result.steps);
  const paints = events.filter(({ kind }) => kind === 'paint').map(({ step }) => result.paintAt(step));
  result.dispose();
  expect(paints).toEqual(['done']);
  expect(events.filter(({ rule }) => rule === 'frames-missed')).toHaveLength(1);
});

test("a body that is no JSON fails in V8's words", async () => {
  const { lines } = await run("new Response('<html>').json().catch(({ message }) => console.log(message))");
  expect(lines).toEqual([`Unexpected token '<', "<html>" is not valid JSON`]);
});

const CLOSE_RACES =
  /message-two-ports-vs-rejection|raf-second-frame-comes-early|timer-set-a-task-later|post-message-vs/;
test.each(recordings('browser').filter(({ name, orders }) => CLOSE_RACES.test(name) && orders.length > 1))(
  'the search lists every recorded order of $name on $host',
  async ({ source, options, host, orders: recorded }) => {
    const { orders } = await engine.orders(source, { ...options, ...PATIENT });
    const listed = orders.map((order) => linesOf(order, host));
    for (const { lines } of recorded) expect(listed).toContainEqual(lines);
  },
);

test.each(['chromium', 'firefox', 'webkit'] as const)(
  'on %s, timers that one loop sets fall due together',
  async (host) => {
    const source = 'for (let n = 0; n < 10; n++) setTimeout(() => setTimeout(() => console.log(n)), 100);';
    expect(await engine.orders(source, { host, ...PATIENT })).toMatchObject({ complete: true, orders: { length: 1 } });
  },
);
