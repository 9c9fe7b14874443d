import { expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';
import { node26 } from '../support/node.ts';
import { type Extension, generateProgram } from './generator.ts';
import { findDisagreements, hostOf } from './real-node.ts';

/** Compares random programs with a real Node. GENERATED_PROGRAMS says how many, and GENERATED_NODE which binary. */
export function testGenerated(sample: number, extension: Extension = {}): void {
  const count = Number(process.env.GENERATED_PROGRAMS ?? sample);
  const node = process.env.GENERATED_NODE ?? node26;
  const { host, major } = hostOf(node);

  test(`${count} random programs print on ${host} what they print on the real one`, { timeout: 0 }, async () => {
    const programs = Array.from({ length: count }, (_, seed) => generateProgram(seed, { ...extension, node: major }));
    const found = await findDisagreements(await createEngine(), host, node, programs);
    const [shortest] = found.toSorted((a, b) => a.program.length - b.program.length);
    expect(shortest?.simulated, `${found.length} differ. The shortest:\n${shortest?.program}`).toEqual(shortest?.real);
  });
}
