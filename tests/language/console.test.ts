import { describe, expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';
import { testLikeNode } from './like-node.ts';

const engine = await createEngine();

async function print(source: string, host = 'chromium') {
  const run = await engine.run(source, { host });
  run.dispose();
  return run.output.map(({ level, text }) => (level === 'log' ? text : `${level}: ${text}`));
}

describe("Node's console", () => {
  testLikeNode(
    String.raw`
    console.log('%s is %d, %i or %f %% %c%j %o %O', 'a', '4.5', 4.5, '4.5', 'color: red', { a: 1 }, [1], { b: {} }, 'rest')
    console.log(-0, 1n, Symbol('a'), null, undefined, [, 1], 'a', ['a'], new Number(1), /a/g, new Date(0))
    console.log({ a: { b: { c: { d: 1 } } }, [Symbol('s')]: 1, get g() {}, f() {} }, class A extends Map {}, async () => {})
    console.log(new Map([[1, { a: 1 }]]), new Set('ab'), new WeakSet(), new Map([[1, 2]]).entries(), new Uint8Array(2))
    const failed = Promise.reject(1); failed.catch(() => {}); console.log(Promise.resolve(1), new Promise(() => {}), failed)
    const self = { list: Array.from({ length: 120 }, (_, n) => n) }; self.self = self; console.log(self, Object.create(null))
    console.log((function () { return arguments; })(1), (function* () {})(), new Proxy({ a: 1 }, {}), new (class Task { a = 1; })())
    console.log(Object.assign(new RangeError('a', { cause: 1 }), { code: 2 }))
    console.log('😀'[0], ['😀'[0]], '😀')
    console.table([{ a: 1, b: '한글' }, { a: 2, c: [1] }]); console.table(['a']); console.table(new Map([[1, 2]])); console.table(1)
    console.table({ x: { a: 1, b: 2 } }, ['b'])
    console.group('a'); console.warn('b\nc'); console.groupCollapsed(); console.log({ d: 1 }); console.groupEnd(); console.groupEnd(); console.log('e')
    console.count(); console.count('a'); console.count(); console.countReset(); console.count()
    console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null }); console.dir('a')
    console.assert(true, 'a'); console.assert(false, 'b %s', 'c'); console.assert(0)
    const links = (timer) => require('util').inspect(timer).match(/_idlePrev.*/)[0]; await new Promise((done) => console.log(links(setTimeout(function () { done(console.log(links(this))); }))))
    console.trace('here %d', 1)
    ['a'].forEach(console.log); await Promise.resolve(1).then(console.info); const { error } = console; error('b')
    Array.prototype.join = ((join) => function (...rest) { return join.apply(this, rest); })(Array.prototype.join); console.log([{ a: 1 }])`
      .trim()
      .split(/\n\s*/),
  );

  test('prints the global object with the members that the real one lists', async () => {
    const [text] = await print('leaked = 1; console.log(globalThis)', 'node26');
    expect(text).toMatch(/^<ref \*1> Object \[global] {\n {2}global: \[Circular \*1],\n {2}clearImmediate: /);
    expect(text).toMatch(/ {2}navigator: \[Getter],\n {2}sessionStorage: \[Getter\/Setter],\n {2}leaked: 1\n}$/);
  });

  test.each([
    ['node26', '{ Symbol(a): [Function (anonymous)] }'],
    ['node22', '{ [Symbol(a)]: [Function (anonymous)] }'],
    ['node10', '{ [Symbol(a)]: [Function] }'],
  ])('prints as %s does', async (host, text) => {
    expect(await print("console.log({ [Symbol('a')]: (0, () => {}) })", host)).toEqual([text]);
  });
});

test.each([
  ["console.log('%s is %d%c', 'a', 4.5, 'color: red', { a: ['b'] })", ["a is 4 {a: ['b']}"]],
  [
    'console.log(Promise.resolve(1), new Map([[1, 2]]), [, 1])',
    ['Promise {<fulfilled>: 1} Map(1) {1 => 2} [empty, 1]'],
  ],
  ["console.log(document.getElementsByTagName('p'))", ['HTMLCollection(0) []']],
  ["console.group('a'); console.error('b'); console.groupEnd(); console.count()", ['a', 'error:   b', 'default: 1']],
  [
    "console.assert(false, 'a'); console.timeEnd('b')",
    ['error: Assertion failed: a', "warn: Timer 'b' does not exist"],
  ],
  ['setTimeout(console.log, 0, 1, 2); Promise.reject(3).catch(console.warn)', ['warn: 3', '1 2']],
])("a browser's console prints %s", async (source, lines) => {
  expect(await print(source)).toEqual(lines);
});

test.each([
  ['chromium', /^a: 150\d(\.\d+)? ms$/],
  ['node26', /^a: 1\.50\ds$/],
])('a timer of the console measures virtual time on %s', async (host, pattern) => {
  expect(await print("console.time('a'); setTimeout(() => console.timeEnd('a'), 1500)", host)).toEqual([
    expect.stringMatching(pattern),
  ]);
});

test('a trace lists the calls', async () => {
  const [text] = await print('function inner() { console.trace(); }\nfunction outer() { inner(); }\nouter();');
  expect(text).toMatch(/^console\.trace\n {4}at inner \(.*:1:\d+\)\n {4}at outer \(.*:2:\d+\)\n {4}at .*:3:\d+$/);
});
