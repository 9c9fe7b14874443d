import { describe, expect, test, vi } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';
import { testLikeNode } from './like-node.ts';

const engine = await createEngine();
const printing = (text: string) =>
  text
    .trim()
    .split(/\n\s*/)
    .map((line) => line.replace(/(^|.*; )(?!.*; )(.*)/, '$1console.log($2)'));

describe('newer built-ins', () => {
  testLikeNode(
    printing(`
      await Array.fromAsync([1, Promise.resolve(2)], async (n) => n * 2), await Array.fromAsync({ length: 1, 0: 'a' })
      await Promise.try((a) => a + 1, 1), Object.keys(Promise.withResolvers())
      [1, 2, 3, 4].values().filter((n) => n % 2).map((n) => n * 2).drop(1).take(1).toArray()
      Iterator.from({ next: () => ({ done: true }) }).toArray(), [].values() instanceof Iterator
      new Set([1, 2]).union(new Set([3])), new Set([1, 2]).isSupersetOf(new Set([1]))
      Object.groupBy([1, 2, 3], (n) => (n % 2 ? 'odd' : 'even')), [3, 1].toSorted(), RegExp.escape('a.b')
      const original = { when: new Date(0), seen: new Map([[1, [2]]]) }; original.self = original; structuredClone(original)
      const cells = new Int32Array(new SharedArrayBuffer(8)); Atomics.add(cells, 0, 5), Atomics.compareExchange(cells, 0, 5, 7), Atomics.load(cells, 0)
      [0, 1, 31, 32, 64, 65, 128].map((bits) => [-1n, 5n, 2n ** 64n - 1n, -(2n ** 70n)].map((n) => BigInt.asUintN(bits, n)).join())
      Object.getOwnPropertyNames(Object.prototype)
      const file = new File(['né'], 'a.txt', { type: 'text/plain', lastModified: 5 }); file, file.slice(1), await file.text()
      const form = new FormData(); form.append('f', new File(['x'], 'a.txt')); (await new Response(form).text()).split('\\r\\n').slice(1, 5)
      new Intl.PluralRules('ru').resolvedOptions().pluralCategories
      (1).toLocaleString(['de', 'en_US'])
      Intl.getCanonicalLocales('a_b')
      typeof WebAssembly, typeof Float16Array
      /(a)(b)/.test('ab'), RegExp.$1, RegExp.$2`),
  );
});

describe('Intl and dates', () => {
  testLikeNode(
    printing(`
      const date = new Date(2024, 0, 31, 15, 4, 5); date.toLocaleTimeString(), date.toLocaleDateString(), date.toLocaleString()
      const date = new Date(1e12); date.toLocaleTimeString('de-DE'), date.toLocaleString('en-GB', { timeZone: 'Asia/Seoul' })
      const date = new Date(1e12); String(date), date, date.toTimeString(), date.getHours(), date.getTimezoneOffset()
      Date.parse('2024-01-31T10:00'), Date.parse('Jan 31, 2024 10:00 GMT+2'), Date.parse('2024/01/31'), Date.parse('soon')
      (1234567.891).toLocaleString(), new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' }).format(5)
      ['z', 'ä', 'a'].sort((a, b) => a.localeCompare(b)), Intl.NumberFormat.supportedLocalesOf(['ban', 'de'])
      'istanbul'.toLocaleUpperCase('tr'), 'I'.toLocaleLowerCase(), String(console)
      const locale = new Intl.Locale('ko', { region: 'KR' }); locale.language, locale.maximize().script, String(locale)
      const words = new Intl.Segmenter('en', { granularity: 'word' }).segment('a bc'); [...words].length, words.containing(3).segment`),
  );
});

describe('where QuickJS differs, it is as in V8', () => {
  testLikeNode(
    printing(`
      const asked = []; [3, 1, 2, 5, 4].sort((a, b) => asked.push([a, b]) && a - b); asked.join(' ')
      const asked = []; [9, 8, 7, 1, 1, 2, 5, 4, 6, 3].sort((a, b) => asked.push([a, b]) && a - b); asked.join(' ')
      [3, 1, 2].sort((a, b) => a > b), [1, 2, 3].sort(() => -1)
      function Outer() {} Outer.prototype.Inner = function (a) { this.a = a; }; new new Outer().Inner(1).a, new Outer().Inner.call({}, 2)
      const list = []; list[2 ** 32 - 1] = 1; list
      const written = []; new Proxy([1, 3, 2], { set: (list, key) => written.push(key) }).sort(); written
      /(.)ho(r)t/.test('a short summer'); RegExp.input, RegExp.leftContext, RegExp["$'"], RegExp.lastParen, RegExp['$&']
      'a1b2'.replace(/([0-9])/g, ''); RegExp.$1
      'a'.anchor(), String(Math.max.bind()), 'groupBy' in Set, Object.getOwnPropertyNames(Function.prototype).sort()
      Array.from({ length: 12 }, (_, n) => [7 ** -n, 1.05 ** (3 * n), (-0.3) ** n, Math.pow(13, 15 + n)].join())
      const weak = new WeakRef({ a: 1 }); weak.deref()
      function inner() { return inner.caller.name } function outer() { return String(inner()) }; outer(), inner.caller
      function inner() { return inner.arguments[0] }; inner(7)`),
  );
});

test.each([
  ['new ArrayBuffer(1, { maxByteLength: 2 }).resizable', 'ArrayBuffer.prototype.resizable'],
  ["JSON.parse('1', (key, value, context) => context.source)", 'the context of a JSON.parse reviver'],
  ['{ using file = null; }', 'using declarations'],
  ['async function read() { await using file = null; }', 'using declarations'],
  ['/[a--b]/v', 'the regular expression flag v'],
  ['/(?i:a)/', 'flags inside a regular expression'],
  ['/(?<a>x)|(?<a>y)/', 'a group name in two alternatives'],
  ["import data from './a.json' with { type: 'json' }", 'import attributes'],
  ["require('path').win32.sep", 'path.win32'],
  ['Error.prepareStackTrace = () => 1', 'Error.prepareStackTrace'],
  ['console.log(WebAssembly)', 'WebAssembly'],
  ['Temporal.Now', 'Temporal'],
  ['new DisposableStack()', 'DisposableStack'],
  ['new console.Console(process.stdout)', 'console.Console'],
  ['Atomics.wait()', 'Atomics.wait'],
])('%s is named as not modelled', async (source, api) => {
  expect((await engine.run(source, { host: 'node' })).end).toMatchObject({ reason: 'unsupported', api });
});

test('syntax that is newer than the host is an error there', async () => {
  expect((await engine.run('{ using file = null; }', { host: 'node22' })).end.reason).toBe('syntax-error');
});

test("the machine's time zone changes nothing", async () => {
  const source = `const now = new Date();
    console.log(String(now), now.toLocaleString(), now.getHours(), +new Date(2024, 6, 1), new Intl.DateTimeFormat().resolvedOptions().timeZone)`;
  const printed = new Set<string>();
  for (const zone of ['UTC', 'Asia/Seoul', 'America/Los_Angeles']) {
    vi.stubEnv('TZ', zone);
    printed.add((await engine.run(source)).output[0].text);
  }
  expect(new Date(0).getHours()).toBe(16);
  vi.unstubAllEnvs();
  expect([...printed]).toEqual([expect.stringMatching(/GMT\+0000 .* 1719792000000 UTC$/)]);
});

test('`using` with a value in the head of `for await` is a syntax error, not a missing feature', async () => {
  const run = await engine.run('async function read() { for await (using file = null of []); }');
  expect(run.end.reason).toBe('syntax-error');
});
