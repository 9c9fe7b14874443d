import { describe, expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';
import { lines, testLikeNode } from './like-node.ts';

const engine = await createEngine();
const strict = (text: string) => lines(text).map((source) => `'use strict'; ${source}`);

describe('an error reads as V8 words it', () => {
  testLikeNode([
    ...lines(`
      missing
      early; let early
      const fixed = 1; fixed = 2
      const user = undefined; user.name
      const user = null; user.name = 1
      const list = []; list[0].name
      const key = 'a'; null[key]
      const user = {}; user.greet()
      const user = {}; user.address.city()
      const user = { greet: 1 }; user['greet']()
      const user = {}; user?.greet()
      const later = 5; later()
      [1].map((x) => x).then()
      Promise.resolve().done()
      (() => 1)()()
      (+0).toString()()
      const Arrow = () => {}; new Arrow()
      new Symbol()
      class Task {} Task()
      Promise()
      Map()
      new Promise()
      new Promise(5)
      const self = Promise.resolve().then(() => self); await self
      await Promise.all(5)
      await Promise.all()
      await Promise.any([])
      Promise.prototype.then.call({})
      const { a } = undefined
      const options = null; const { a } = options
      (function ({ a }) {})()
      (function ({ a = 1 }) {})()
      (({ a }) => {})(null)
      const [a] = undefined
      const pair = {}; const [a] = pair
      const count = 5; for (const n of count);
      const count = 5; for await (const n of count);
      const user = {}; [...user]
      [...null, ...undefined]
      const a = [1], b = 5; [...a, ...b]
      const a = {}, b = []; [...a, ...b]
      const a = [], b = {}; [{ ...b }, ...a, ...b.c]
      const a = [1], b = null; [...a, 2, ...a, ...b]
      const count = 5; Math.max(...count)
      new Set(5)
      new Map([1, 2])
      Object.fromEntries([1])
      new WeakMap().set('a', 1)
      new WeakSet().add(1)
      new WeakRef(1)
      Map.prototype.get.call({}, 1)
      new Proxy(new Map(), {}).set(1, 2)
      [].reduce((a, b) => a + b)
      [1].forEach()
      [1].map('a')
      [2, 1].sort(1)
      new Array(-1)
      [].length = 1.5
      [1].with(3, 1)
      'a'.repeat(-1)
      let text = 'x'; for (;;) text += text
      (1).toFixed(101)
      (1).toString(1)
      'a'.replaceAll(/a/, '')
      'a'.matchAll(/a/)
      'a'.startsWith(/a/)
      'a'.normalize('x')
      String.fromCodePoint(-1)
      1n + 1
      +1n
      1n / 0n
      2n ** -1n
      1n >>> 1n
      BigInt(1.5)
      BigInt('a')
      JSON.stringify(1n)
      Symbol() + ''
      +Symbol()
      Object.create(null) + ''
      Object.keys(null)
      Object.create(1)
      Object.defineProperty(1, 'a', {})
      Object.defineProperty({}, 'a', 1)
      Object.defineProperty({}, 'a', { get: 1 })
      Object.defineProperty({}, 'a', { get() {}, value: 1 })
      Object.defineProperty(Object.freeze({ a: 1 }), 'a', { value: 2 })
      Object.freeze([1]).push(2)
      Object.setPrototypeOf(Object.preventExtensions({}), {})
      const a = {}; a.__proto__ = Object.create(a)
      Reflect.get(1, 'a')
      Reflect.ownKeys(1)
      'a' in 'abc'
      ({}) instanceof {}
      ({}) instanceof 1
      ({}) instanceof (() => {})
      class Task extends undefined {}
      class Task extends 5 {}
      class Task extends Object { constructor() { this.a = 1; } } new Task()
      class Task extends Object { constructor() { super(); super(); } } new Task()
      class Task { #a; static read(o) { return o.#a; } } Task.read({})
      const { proxy, revoke } = Proxy.revocable({}, {}); revoke(); proxy.a
      new Proxy(1, {})
      const steps = (function* () { steps.next(); })(); steps.next()
      [...{ [Symbol.iterator]: () => ({ next: () => 1 }) }]
      new Date(NaN).toISOString()
      Date.prototype.getTime.call({})
      decodeURIComponent('%')
      new RegExp('(')
      new RegExp('a', 'x')
      new DataView(new ArrayBuffer(1)).getInt16(0)
      JSON.parse('')
      JSON.parse(undefined)
      JSON.parse('{a: 1}')
      JSON.parse('{"a": 1,}')
      JSON.parse('<html>a page, where some data was expected</html>')
      JSON.parse({})
      const a = { list: [] }; a.list.push(a); JSON.stringify(a)
      structuredClone(() => {})
      eval('1 +')
      (function dive() { dive(); })()`),
    ...strict(`
      undeclared = 1
      Object.freeze({ a: 1 }).a = 2
      Object.freeze({}).a = 2
      delete Object.freeze({ a: 1 }).a
      ({ get a() {} }).a = 1
      'text'.a = 1
      'text'[0] = 1
      undefined = 1
      (function named() { named = 1; })()
      (function () { return arguments.callee; })()
      new Proxy({}, { set: () => false }).a = 1
      delete new Proxy({}, { deleteProperty: () => false }).a`),
  ]);
});

describe('a stack', () => {
  testLikeNode(
    lines(String.raw`
      class Late extends Error { name = 'Late'; } console.log(new Late('x').stack.split('\n')[0])
      const error = new Error('a'); error.stack; error.message = 'b'; console.log(error.stack.split('\n')[0])
      const error = new Error('a'); error.stack = 'mine'; console.log(error.stack, Object.keys(error))
      function inner() { return new Error(); } function outer() { return inner(); } console.log(outer().stack.match(/at \w+/g).slice(0, 2))
      const target = {}; Error.captureStackTrace(target); console.log(typeof target.stack)`),
  );
});

test.each([
  ['let a = 1;\nlet a = 2;', "Identifier 'a' has already been declared", 2, 5],
  ['const a;', 'Missing initializer in const declaration', 1, 7],
  ["console.log('a';", 'missing ) after argument list', 1, 16],
  ['if (true) {\n', 'Unexpected end of input', 1, 11],
  ['f(1));', "Unexpected token ')'", 1, 5],
  ['let a = b c;', "Unexpected identifier 'c'", 1, 11],
  ["let a = 'b;", 'Invalid or unexpected token', 1, 9],
  ['1 = 2;', 'Invalid left-hand side in assignment', 1, 5],
  ['break;', 'Illegal break statement', 1, 6],
])('the syntax error in %j is worded and placed', async (source, message, line, column) => {
  const { end } = await engine.run(source);
  expect(end).toMatchObject({ reason: 'syntax-error', message: `SyntaxError: ${message}`, line, column });
});

test('an old Node has its old words', async () => {
  const { output } = await engine.run('try { null.a; } catch (error) { console.log(error.message); }', {
    host: 'node10',
  });
  expect(output[0].text).toBe("Cannot read property 'a' of null");
});
