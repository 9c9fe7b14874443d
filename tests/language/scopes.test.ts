import { describe, expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';
import { testLikeNode } from './like-node.ts';

const engine = await createEngine();

describe('a function in a default shares the parameters with the body', () => {
  testLikeNode([
    'function f(a, set = () => { a = 2 }) { a = 3; set(); console.log(a) } f()',
    'function f(a, get = () => a) { a++; console.log(get(), (() => a)(), arguments[0]) } f(1)',
    'function f(a, set = () => { a = 2 }) { var a = 3; set(); console.log(a) } f()',
    'function f(a, get = () => a) { function a() {} console.log(typeof a, get()) } f(1)',
    'function f({ a }, b = [1].map(() => a), get = () => a) { a = 5; console.log(b, get()) } f({ a: 1 })',
    'function f(a, get = () => a) { { let a = 9 } a = 2; return get } const g = f(1); f(7); console.log(g())',
    'function* f(a, bump = () => a++) { yield bump; yield a } const g = f(1); g.next().value(); console.log(g.next())',
    'function f(a, b = a++, ...rest) { console.log(a, b, rest) } f(1, undefined, 3)',
  ]);
});

test.each([
  ["var document = 'mine'; console.log(document.nodeType)", '9'],
  ['var top = 1; console.log(top === window)', 'true'],
  ["var URL = window.URL; console.log(new URL('https://example.com/a').pathname)", '/a'],
  ['var performance = window.performance || {}; console.log(typeof performance.now)', 'function'],
  ['var Intl; console.log(typeof Intl.Collator)', 'function'],
  ['var fetch = 1, process; console.log(fetch, process)', '1 undefined'],
])('`var` keeps a global that is there: %s', async (source, printed) => {
  const run = await engine.run(source);
  expect(run.output.map(({ text }) => text)).toEqual([printed]);
  expect(run.hints).toEqual([]);
});
