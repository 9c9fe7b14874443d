import { expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';

const engine = await createEngine();

async function inspectLines(source, options = {}) {
  const run = await engine.run(source, options);
  return Promise.all(run.output.map(({ step }) => run.inspect(step)));
}
const texts = (variables) => Object.fromEntries(variables.map(({ name, value }) => [name, value.text]));

test('a frame shows its this, arguments, locals and closure', async () => {
  const [{ frames, globals }] = await inspectLines(`const level = 3;
    function makeLamp(colour) {
      return { light(watts = 40) { let lit = true; { let gone = 1; } console.log(colour); let later; } };
    }
    makeLamp('red').light();`);
  const light = frames.find(({ name }) => name === 'light');
  expect(light.this).toMatchObject({ type: 'object', id: expect.any(Number) });
  expect(texts(light.arguments)).toEqual({ watts: '40' });
  expect(texts(light.locals)).toEqual({ lit: 'true', later: '<uninitialized>' });
  expect(texts(light.closure)).toEqual({ colour: "'red'" });
  expect(texts(globals)).toEqual({ level: '3', makeLamp: 'ƒ makeLamp' });
});

test.each([
  ['a CommonJS script', { host: 'node' }],
  ['a module', { module: true }],
])('the variables of %s are its locals', async (_, options) => {
  const [{ frames }] = await inspectLines('const top = 1; console.log(top);', options);
  expect(texts(frames[0].locals)).toEqual({ top: '1' });
});

test('an object keeps its id, and turns unreachable with the cycle that it is in', async () => {
  const [before, after] = await inspectLines(`let ring = { next: {} }; ring.next.next = ring;
    const held = [1]; setTimeout((kept) => kept, 9, held);
    console.log(1); ring = null; console.log(2);`);
  const { id } = before.globals.find(({ name }) => name === 'ring').value;
  expect(before.heap.every(({ reachable }) => reachable)).toBe(true);
  const unreachable = after.heap.filter(({ reachable }) => !reachable);
  expect(unreachable).toHaveLength(2);
  expect(unreachable.map((object) => object.id)).toContain(id);
});

test('an object that only a timer holds stays reachable', async () => {
  const [{ heap }] = await inspectLines(`let parcel = { size: 2 }; setTimeout(() => {}, 9, parcel);
    parcel = null; console.log(1);`);
  expect(heap).toMatchObject([{ reachable: true, properties: [{ name: 'size' }] }]);
});

test('a suspended function shows what it awaits', async () => {
  const run = await engine.run(`const pause = new Promise((go) => setTimeout(go, 5));
    (async function nap(hours) { await pause; })(8); console.log(1);`);
  const { step } = run.output[0];
  const [nap] = (await run.inspect(step)).suspended;
  expect(nap).toMatchObject({ name: 'nap', by: 'await', promise: run.promisesAt(step)[0].id });
  expect(texts(nap.arguments)).toEqual({ hours: '8' });
});

test('looking runs no getter, trap or conversion', async () => {
  const [{ globals, heap }] = await inspectLines(`let touched = 0;
    const touch = () => { touched++; };
    const sly = { get name() { touch(); }, toString: touch, get constructor() { touch(); } };
    const trap = new Proxy({}, { get: touch, ownKeys: touch, getPrototypeOf: touch });
    for (let i = 0; i < 3; i++);
    console.log(1);`);
  expect(texts(globals).touched).toBe('0');
  expect(heap.flatMap(({ properties }) => properties).find(({ name }) => name === 'name').value.type).toBe('accessor');
});

test('the last step of a run that was stopped can be inspected', async () => {
  const run = await engine.run('let turns = 0; for (;;) turns++;', { limits: { realTime: 30 } });
  const [first, second] = [await run.inspect(run.steps - 1), await run.inspect(run.steps - 1)];
  expect(Number(texts(first.globals).turns)).toBeGreaterThan(0);
  expect(second).toEqual(first);
});
