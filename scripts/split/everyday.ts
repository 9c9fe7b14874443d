/**
 * What snippets about timers and promises commonly use, besides what the lessons do. The split keeps the code
 * that this runs in the engine's first module. Leaving something out costs a download, never a wrong result.
 */
export const EVERYDAY = [
  `'use strict';
  const sleep = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));
  const fail = (ms) => new Promise((_, reject) => setTimeout(() => reject(new TypeError('no')), ms));
  for (const combine of ['all', 'allSettled', 'any', 'race']) {
    Promise[combine]([sleep(1.5, 1), fail(2), 3]).then(String, String).finally(() => {});
    Promise[combine]([Promise.reject(1)]).catch(({ message = '' }) => console.error(message));
  }
  const { promise, resolve } = Promise.withResolvers();
  resolve({ then: (done) => done(promise === null) });
  async function* count(...steps) { try { yield* steps; yield await 1; } finally { return 2; } }
  function* walk() { yield* [yield 1]; }
  (async () => { for await (const n of count(1, 2)) if (n > 1) break; for await (const n of [...walk()]) n; })();
  const id = setInterval(() => { clearInterval(id); clearTimeout(setTimeout(console.warn, '5')); }, 10);
  queueMicrotask(function () { console.info(typeof this, arguments.length, 0.1 + 0.2, null, true, undefined); });`,

  `class Base { static made = 0; #name; constructor(name) { this.#name = name; } get name() { return this.#name; } }
  class Task extends Base { async run({ a, ...rest } = {}) { return super.name ?? { ...rest, [a]: a?.b }; } }
  class Late extends Error {}
  new Task('t').run({ a: 1, b: 2 });
  var list = Array.from({ length: 3 }, (_, i) => i * 2.5 / 3 % 2 - 1), [first, , ...others] = list;
  list.push(Math.floor(Math.random() * 10), Math.round(1.5), Math.max(1, 2), Math.min(1, 2), Math.abs(-1), Math.ceil(0.5));
  list.map(Number).filter(Boolean).concat(others).slice(1).reverse().sort((a, b) => a - b).reduce((a, b) => a + b, 0);
  list.forEach(function (n) { list.includes(n); list.indexOf(n); }.bind(null));
  list.find(isNaN); list.some(isNaN); list.every(isNaN); list.unshift(list.shift(), list.pop()); list.splice(0, 1);
  Array.isArray(new Array(2).fill(0)); [...list.entries()];
  const text = \`\${list.join(', ')} \${first.toFixed(2)} \${parseInt('4')} \${(1).toString()} \${[1]}\` + {};
  text.toUpperCase().trim().split(' ')[0].slice(1).padStart(4).repeat(2).includes(text[0]);
  for (var key in Object.assign({}, { a: 1 })) Object.keys({}), Object.values({}), Object.entries({ key });
  JSON.parse(JSON.stringify({ list, text }));
  const seen = new Map([[1, new Set([1]).add(2)]]); seen.set(2, seen.has(1) && seen.get(1).size); seen.delete(1);
  outer: do { switch (key) { case 'a': continue outer; default: break; } } while (key == 1 || !(key in seen) && 0);
  let n = 0; while (n++ < 2000) n += n >= 2 ** 9 ? 1 : -0.5 | 0;
  try { throw new Late('late'); } catch (error) { console.log(error instanceof Error, \`\${error}\`, error.message); }
  Math.max.call(null, 1); Math.max.apply(null, list); delete seen.x;
  const start = Date.now();
  while (new Date() - start < 3 || new Date().getTime() <= start);`,

  `function Old() {} Old.prototype.say = function again(word) { console.log('한' + word, \`\${word}é\`, again.name); };
  (function (first) { let kept = arguments[0]; { var name = kept; } })(new Map([[name, 1], [{}, 2]])); name = 1;
  { var inner = new Old(); } inner.say('😀');
  for (const [key] of new Map([[1, 2]])) new Set([key]).forEach((_, __, all) => all.clear());
  class Own extends Promise {} Own.reject(1).finally(() => {}).catch(() => {});
  for (let i = 0; i < 150; i++) setTimeout(() => console.log(i), i % 5);`,

  `console.time('t'); console.log(performance.now().toFixed(0)); console.timeEnd('t');`,
  `Promise.reject(new Error('unhandled')); setTimeout(() => { throw new Error('uncaught'); });`,
  `setTimeout(() => missing()); setTimeout(() => undefined.x); setTimeout(() => ({}).x()); null.x;`,
  `alert(1); window.setTimeout(() => requestAnimationFrame(() => {}));`,
  `setImmediate(() => process.nextTick(() => clearImmediate(setImmediate(() => {})))); setTimeout(() => {}).unref();`,
  `await new Promise((resolve) => setTimeout(resolve)); export {};`,
  `setInterval(() => console.log('again'), 1000);`,
  `const unfinished = (;`,
];
