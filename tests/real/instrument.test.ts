import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { instrument } from '../../web/real/keeper/instrument.ts';
import { disarm, embeddable } from '../../web/real/markup.ts';
import { HOOK, LOCATION_HOOK } from '../../web/real/protocol.ts';
import { recordings } from '../support/cases.ts';

async function printed(code, hook = (_site, argument) => argument) {
  const lines = [];
  const console = { log: (...values) => lines.push(values.join(' ')) };
  const hooks = { [HOOK]: hook, [LOCATION_HOOK]: (...values) => values.at(-1) };
  runInNewContext(code, { console, queueMicrotask, ...hooks });
  await new Promise(setImmediate);
  return lines;
}

const AWKWARD = [
  'function f() { "use strict"; return this }\nconsole.log(f())',
  'const f = () => ({ a: 1 }), g = (...all) => all.length\nconsole.log(f().a, g(), g(...[1, 2]), g((1, 2),), g(...[1],))',
  'let i = 0\nouter: for (;;) for (const _ of [1, 2]) { if (++i > 3) break outer; continue outer }\nconsole.log(i)',
  'let i = 0\ndo i++\nwhile (i < 3)\nif (i) while (i) i--\nelse i = 9\nfor (; i < 2; i++);\nconsole.log(i)',
  'const o = { n: 1, m() { return this.n } }\nconsole.log(o.m(), o?.m?.(), o.x?.().y(), (o.m)())',
  'function f() { const own = 1; return eval("own") }\nconsole.log(f())',
  'class A { constructor(n) { this.n = n } }\nclass B extends A { constructor() { super(2) } }\nconsole.log(new B().n)',
  'let location = "here"; location += "!"; const o = { location }\no.location = o.location + 1; console.log(o.location, o.no?.a.location, typeof location)',
  'const f = (a) => (b) => a(b(1))\nconsole.log(f((x) => x + 1)((x) => x * 2))',
  'const link = 2, i = 1; console.log(i<link , "<link></script>", `<iframe>`, /(?<meta>a)/.exec("a").groups.meta)',
];

test.each(AWKWARD)('instrumenting keeps the meaning of %s', async (code) => {
  const plain = await printed(code);
  expect(plain).toHaveLength(1);
  expect(await printed(embeddable(instrument(code, { located: true })))).toEqual(plain);
});

test('instrumenting adds no microtask to any language case', async () => {
  const cases = recordings('language').filter(
    ({ host, source, options }) =>
      host === 'chromium' && !options.module && !/setTimeout|Promise\.(try|with)|fromAsync/.test(source),
  );
  expect(cases.length).toBeGreaterThan(20);
  const parses = ({ source }) => printed(source).catch(() => undefined);
  for (const each of cases) {
    const plain = await parses(each);
    if (plain) expect(await printed(instrument(each.source)), each.name).toEqual(plain);
  }
});

test('a call names itself after its arguments have', async () => {
  const code = 'console.log(String(1))';
  const sites = [];
  await printed(instrument(code, { located: true }), (site) => sites.push(site));
  expect(sites).toEqual([code.length - 1, code.length]);
});

test('no text keeps a tag that could load or end a script', () => {
  const pieces = fc.constantFrom('<', '</', 'link', 'IFRAME', 'script', 'meta', ' ', '>', '/', '\\', '!--', 'é');
  const texts = fc.array(pieces).map((all) => all.join(''));
  fc.assert(
    fc.property(texts, (text) => {
      expect(disarm(text)).not.toMatch(/<(link|iframe|meta)[\s/>]/i);
      const code = embeddable(JSON.stringify(text));
      expect(code).not.toMatch(/<\/?(link|iframe|meta|script)[\s/>]/i);
      expect(JSON.parse(code)).toBe(text);
    }),
    { seed: 1, numRuns: 500 },
  );
});
