import { expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';
import { node26 } from '../support/node.ts';
import { generateProgram } from './generator.ts';
import { findDisagreements, hostOf } from './real-node.ts';

const count = Number(process.env.GENERATED_PROGRAMS ?? 150);
const node = process.env.GENERATED_NODE ?? node26;
const { host, major } = hostOf(node);

test(`${count} random programs print on ${host} what they print on the real one`, { timeout: 0 }, async () => {
  const programs = Array.from({ length: count }, (_, seed) => generateProgram(seed, { node: major }));
  const found = await findDisagreements(await createEngine(), host, node, programs);
  const [shortest] = found.toSorted((a, b) => a.program.length - b.program.length);
  expect(shortest?.simulated, `${found.length} differ. The shortest:\n${shortest?.program}`).toEqual(shortest?.real);
});
