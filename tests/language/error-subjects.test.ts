import { describe } from 'vitest';
import { lines, testLikeNode } from './like-node.ts';

describe('an error names an expression, as in V8', () => {
  testLikeNode(
    lines(`
      new Map().nothing()
      new Date().nothing()
      const a = { b: 1 }; new a.b()
      const make = () => 1; new (make())()
      class A {} new A().b()
      class A {} (new A).b()
      class A { b() { super.c(); } } new A().b()
      class A { b() { this.c(); } } new A().b()
      class A { #c = 1; b() { this.#c(); } } new A().b()
      (function () {}).nothing()
      (() => {}).nothing()
      (function () { var v; v = 1; })()()
      (() => { let a; function b() {}; if (a) { a; b; } })()()
      (function* () { 1; 2; })()()
      ({}).nothing()
      ({ a: 1 }).nothing()
      ({ a: 1, b: 2 }).nothing()
      [1, 2, 3].nothing()
      ['a', 'b'].nothing()
      [[1], [2]].nothing()
      [{ a: 1 }].nothing()
      [].nothing()
      'abc'.nothing()
      (1).nothing()
      1.5.nothing()
      /a/g.nothing()
      true.nothing()
      const a = 1, b = 2; (a + b).nothing()
      const a = 1, b = 2; (a || b)()
      const a = 1, b = 2; (a, b)()
      const a = 1, b = 2; (a ? a : b)()
      const a = 1; (await a).nothing()
      const a = 1; (await a)()
      const a = [1]; let i = 0; a[i]()
      const a = [1]; a[0]()
      const a = [1]; let i = 0; a[i + 1]()
      const a = [1]; let i = 0; a[i++]()
      const a = [1]; a[a.length - 1]()
      const a = {}; a[Symbol.iterator]()
      const a = {}; a['b c']()
      const f = () => 1; f()()
      console.log(1)(function () {})()
      const a = 1 ; const b = a (function () {})()
      const a = {} (function () {})()
      const a = [1] (() => {})()
      const a = 'x' (() => {})()
      const a = function () {} (function () {})()
      (void 0)()
      (typeof 1)()
      (function ([a]) {})()
      (function ({ a } = {}, { b }) {})()
      new (Object.getPrototypeOf(Uint8Array))()
      new Proxy({}, {})()
      new Proxy(function () {}, { construct: () => 1 }).call(); new (new Proxy(function () {}, { construct: () => 1 }))()
      class A { static b() {} } new A().b()
      (class {})()
      (function (a = b, b) {})()`),
  );
});

describe('an error names what could not be taken apart, as in V8', () => {
  testLikeNode(
    lines(`
      const a = {}; [...a.b]
      const a = {}; const { b: { c } } = a
      const a = { b: null }; const { b: { c } } = a
      const a = [ ]; const [{ c }] = a
      const a = [ ]; const [[c]] = a
      const { a, b } = null
      const { a: b } = null
      const { ...a } = null
      const f = () => {}; const [a] = f()
      const f = async () => {}; const [a] = await f()
      let a; [a] = 1
      const [a] = 1
      const [a] = null
      const [a] = {}
      const [a] = true
      (function ([a]) {})({})
      (function (x, { a, b }) {})(1)
      (function ({ a: { b } }) {})({})
      for (const { a } of [null]);
      for (const [a] of [1]);
      for (const [a, b] of { a: 1 });
      for (const a of {});
      for (const a of undefined);
      for (const a of 5);
      const o = {}; for (const a of o.b);
      [null].map(({ a }) => a)
      [1].map(([a]) => a)
      function* g() { yield* 1; } g().next()
      function* g() { const a = {}; yield* a; } g().next()
      Math.max(...undefined)
      console.log(...{})
      [...{ [Symbol.iterator]: () => 1 }]
      [...{ [Symbol.iterator]: () => ({}) }]
      [...{ [Symbol.iterator]: 1 }]
      for (const a of { [Symbol.iterator]() {} });
      for (const a of { [Symbol.iterator]: () => ({}) });
      for (const a of { [Symbol.iterator]: () => ({ next() {} }) });
      for await (const a of { [Symbol.asyncIterator]: () => ({ next: async () => 1 }) });
      for await (const a of { [Symbol.asyncIterator]: () => 1 });
      const g = (async function* () {})(); [...g]
      const g = (async function* () {})(); for (const a of g);
      function* g() {} for (const a of g);
      new BigInt64Array(1)[0] = 1
      const { proxy, revoke } = Proxy.revocable({}, {}); revoke(); proxy.a = 1
      const { proxy, revoke } = Proxy.revocable({}, {}); revoke(); Object.keys(proxy)
      const { proxy, revoke } = Proxy.revocable({}, {}); revoke(); 'a' in proxy
      const { proxy, revoke } = Proxy.revocable({}, {}); revoke(); delete proxy.a
      const { proxy, revoke } = Proxy.revocable(() => {}, {}); revoke(); proxy()
      const a = undefined; a[0] = 1
      for (const i = 0; i < 1; i++);
      const a = undefined; Math.max(1, ...a)
      const a = null; Math.max(...a)
      const a = undefined; new Date(...a)
      class A { constructor({ a }) {} } new A()
      ({ m({ a }) {} }).m(null)
      if (true) { const f = () => {}; const { x = 1, y } = f(); }`),
  );
});

describe('an error of a proxy, as in V8', () => {
  testLikeNode(
    lines(`
      new Proxy(new Date(), {}).getDate()
      Proxy({}, {})
      new Proxy({})
      'a' in new Proxy(Object.preventExtensions({ a: 1 }), { has: () => false })
      'a' in new Proxy(Object.freeze({ a: 1 }), { has: () => false })
      new Proxy(Object.freeze({ a: 1 }), { get: () => 2 }).a
      new Proxy(Object.defineProperty({}, 'a', { set() {} }), { get: () => 2 }).a
      new Proxy(Object.freeze({ a: 1 }), { set: () => true }).a = 2
      delete new Proxy(Object.freeze({ a: 1 }), { deleteProperty: () => true }).a
      Object.preventExtensions(new Proxy({}, { preventExtensions: () => false }))
      Object.preventExtensions(new Proxy({}, { preventExtensions: () => true }))
      Object.freeze(new Proxy({}, { preventExtensions: () => false }))
      Object.isExtensible(new Proxy({}, { isExtensible: () => false }))
      Object.isExtensible(new Proxy(Object.freeze({}), { isExtensible: () => true }))
      Object.getPrototypeOf(new Proxy({}, { getPrototypeOf: () => 1 }))
      Object.getPrototypeOf(new Proxy(Object.freeze({}), { getPrototypeOf: () => ({}) }))
      Object.setPrototypeOf(new Proxy({}, { setPrototypeOf: () => false }), {})
      Object.setPrototypeOf(new Proxy(Object.freeze({}), { setPrototypeOf: () => true }), {})
      Object.keys(new Proxy({}, { ownKeys: () => 1 }))
      Object.keys(new Proxy({}, { ownKeys: () => [1] }))
      Object.keys(new Proxy({}, { ownKeys: () => ['a', 'a'] }))
      Object.keys(new Proxy(Object.freeze({ a: 1 }), { ownKeys: () => [] }))
      Object.keys(new Proxy(Object.freeze({}), { ownKeys: () => ['a'] }))
      Object.getOwnPropertyDescriptor(new Proxy({}, { getOwnPropertyDescriptor: () => 1 }), 'a')
      Object.getOwnPropertyDescriptor(new Proxy({}, { getOwnPropertyDescriptor: () => ({ value: 1 }) }), 'a')
      Object.getOwnPropertyDescriptor(new Proxy(Object.freeze({ a: 1 }), { getOwnPropertyDescriptor() {} }), 'a')
      Object.getOwnPropertyDescriptor(new Proxy(Object.freeze({}), { getOwnPropertyDescriptor: () => ({ configurable: true }) }), 'a')
      Object.defineProperty(new Proxy({}, { defineProperty: () => false }), 'a', {})
      Object.defineProperty(new Proxy({}, { defineProperty: () => true }), 'a', { configurable: false })
      Object.defineProperty(new Proxy(Object.freeze({}), { defineProperty: () => true }), 'a', {})
      'use strict'; new Proxy({}, { defineProperty: () => false }).a = 1
      class A { #a; read() { return this.#a; } } new Proxy(new A(), {}).read()
      structuredClone(new Proxy({}, {}))
      structuredClone(new Proxy([], {}))`),
  );
});

describe('an error of a private member, as in V8', () => {
  testLikeNode(
    lines(`
      class A { #a; static set(o) { o.#a = 1; } } A.set({})
      class A { #a() {} static call(o) { o.#a(); } } A.call({})
      class A { static #a() {} static call() { this.#a(); } } class B extends A {} B.call()
      class A { static #a = 1; static read() { return this.#a; } } class B extends A {} B.read()
      class A { #a() {} set() { this.#a = 1; } } new A().set()
      class A { #a; read() { return this.#a; } } const { read } = new A(); read()`),
  );
});

describe('an error in evaluated text, as in V8', () => {
  testLikeNode(
    lines(`
      new Function('return }')
      eval('let a; let a;')
      eval('var 1a')
      eval('foo bar')
      eval('alert("a)')
      eval('{a:1,b:2}')
      eval('const a;')
      eval('if (')
      eval('"use strict"; with (a) {}')
      eval('a => {} ()')
      eval('function () {}')
      eval('-1 ** 2')
      eval('null ?? 1 || 2')
      JSON.parse("{'a': 1}")
      JSON.parse([1, 2])
      JSON.parse(function () {})
      JSON.parse(Symbol())`),
  );
});

describe('an error of a buffer, as in V8', () => {
  testLikeNode(
    lines(`
      Object.freeze(new Uint8Array(1))
      new ArrayBuffer(-1)
      new ArrayBuffer(2 ** 53)
      new Uint8Array(-1)
      new Uint16Array(new ArrayBuffer(3))
      new Uint16Array(new ArrayBuffer(4), 1)
      new Uint16Array(new ArrayBuffer(4), 6)
      new Uint16Array(new ArrayBuffer(4), 0, 5)
      new Uint8Array(2).set([1, 2, 3])
      new Uint8Array(2).set([1], 5)
      new BigInt64Array([1])
      new Uint8Array([1n])
      Uint8Array(1)
      ArrayBuffer(1)
      new DataView({})
      new DataView(new ArrayBuffer(1), 2)
      new DataView(new ArrayBuffer(1), 0, 2)
      new DataView(new ArrayBuffer(1)).getInt8(-1)
      new Array(2 ** 32)
      const a = new ArrayBuffer(16), view = new Uint8Array(a); console.log(structuredClone({ a }, { transfer: [a] }), a.byteLength, view.length)
      console.log(structuredClone([new Error('a', { cause: 1 }).message, /a/g, Object(1n), new Uint8Array(2), new (class A { a = 1 })()]))`),
  );
});

describe('an error of a built-in, as in V8', () => {
  testLikeNode(
    lines(`
      Promise.resolve.call(1)
      const { resolve } = Promise; resolve(1)
      const { all } = Promise; all([])
      const { reject } = Promise; reject(1)
      Promise.prototype.catch.call(1)
      Promise.prototype.finally.call(1)
      Reflect.apply(1, null, [])
      Reflect.apply(undefined, null, [])
      Reflect.apply({}, null, [])
      Reflect.apply(Math.max, null)
      Reflect.construct(1, [])
      Reflect.construct(() => {}, [])
      Reflect.construct(Object, [], 1)
      Reflect.construct(Object)
      Reflect.defineProperty(1, 'a', {})
      Reflect.defineProperty({}, 'a', 1)
      Reflect.getOwnPropertyDescriptor(2, 'a')
      Reflect.getPrototypeOf(1)
      Reflect.setPrototypeOf(1, {})
      Reflect.setPrototypeOf({}, 1)
      Reflect.isExtensible(1)
      Reflect.preventExtensions(1)
      Reflect.has(1, 'a')
      Object.setPrototypeOf({}, 1)
      Object.setPrototypeOf({})
      Object.setPrototypeOf(null, {})
      Object.getPrototypeOf(null)
      Object.getPrototypeOf()
      Object.create()
      Object.create({}, { a: 1 })
      Object.create({}, { a: { get: 1 } })
      Object.defineProperties({}, { a: 1 })
      Object.defineProperties({}, { a: { get() {}, value: 1 } })
      Object.defineProperties({})
      Object.assign(null)
      Object.assign(Object.freeze({ a: 1 }), { a: 2 })
      Object.assign(Object.freeze({}), { a: 2 })
      Object.assign('abc', 'd')
      Object.groupBy(null, (x) => x)
      Object.groupBy([], 1)
      Array.prototype.map.call(null, (x) => x)
      Array.prototype.slice.call(undefined)
      Array.prototype.push.call('a', 1)
      Array.prototype.reverse.call('ab')
      Array.prototype.join.call(null)
      Set.prototype.add.call([], 1)
      WeakMap.prototype.get.call(1)
      Function.prototype.call.call(1)
      Function.prototype.apply.call({})
      Function.prototype.bind.call(1)
      const { bind } = Function.prototype; bind()
      const { call } = Function.prototype; call()
      Function.prototype.toString.call({})
      Number.prototype.toString.call('a')
      Number.prototype.valueOf.call({})
      Number.prototype.toFixed.call('a')
      String.prototype.toString.call(1)
      String.prototype.valueOf.call({})
      Boolean.prototype.valueOf.call(1)
      Symbol.prototype.toString.call(1)
      BigInt.prototype.toString.call(1)
      Object.prototype.hasOwnProperty.call(null, 'a')
      Object.prototype.valueOf.call(null)
      const { next } = [].values(); next()
      const { next } = (function* () {})(); next()
      const { next } = new Map().keys(); next()
      const { next } = (async function* () {})(); await next()
      Symbol.keyFor('a')
      Symbol.keyFor(1)
      Number(Symbol())
      function* g() {} g.next()
      Uint8Array.prototype.map.call([], (x) => x)
      'use strict'; class A {} A.prototype = {}
      'use strict'; delete Object.prototype
      new RegExp('(?<a>.)(?<a>.)')
      atob('*')
      btoa('한')
      new FinalizationRegistry()
      new FinalizationRegistry(() => {}).register(1)
      structuredClone(Symbol('a'))
      structuredClone({ a() {} })
      structuredClone(new WeakMap())
      structuredClone(Promise.resolve())
      console.log('a'.anchor(), 'a'.link(null), 'a'.fontsize())
      structuredClone(new Map([[1, () => {}]]))`),
  );
});
