import { expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';
import { generateProgram } from './generator.ts';

const engine = await createEngine();

const CALLS = `
  const show = (...values) => console.log(JSON.stringify(values));
  const box = { kept: 1, get a() { return this.kept; }, set a(value) { this.kept = value; return 9; } };
  function list(first, second = 2) { first = [first]; return [this?.kept, first, second, arguments.length]; }
  box.a = 5;
  show(box.a, list.call(box, 1), list.apply(box, [1, 2, 3]), list.bind(box, 1)(4), list(...[1]), list.call());
  class Row extends Array {}
  for (const method of ['forEach', 'map', 'filter', 'some', 'every']) {
    const result = Row.of(1, 2, 0, 3, 4)[method](function (item, index, all) {
      show(this.kept, item, index, all.length);
      delete all[3];
      return (item = index = all = item % 2);
    }, box);
    show(result, result instanceof Row);
    try { [1, 2][method](() => { throw method; }); } catch (error) { show(error); }
  }
  (async function (a) { show(this.kept, a); await a; throw a; }).call(box, 1).catch(show);`;

/** The steps of `source`, run under this many calls of a built-in. */
async function stepsUnder(depth: number, source: string) {
  const run = await engine.run(`function main() { ${source} }
    (function dive(left) { left > 0 ? [1].reduce(() => dive(left - 1), 0) : main(); })(${depth});`);
  const events = run.events(0, run.steps).filter(({ range }) => range && range.start < source.length);
  run.dispose();
  return [run.output.map(({ text }) => text.split('\n')[0]), events.map(({ kind, range }) => `${kind} ${range.start}`)];
}

test('calls that move to a new stack, deep down, do and show the same as at the top', async () => {
  const programs = Array.from({ length: 30 }, (_, seed) => (seed % 5 === 0 ? CALLS : generateProgram(seed)));
  // Each depth puts the end of a stack at other calls.
  for (const [index, source] of programs.entries()) {
    const atTheTop = await stepsUnder(0, source);
    expect(atTheTop[0].length).toBeGreaterThan(20);
    expect(await stepsUnder(200 + index, source)).toEqual(atTheTop);
  }
});
