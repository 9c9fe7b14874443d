import { expect, onTestFinished, test } from 'vitest';
import { createEngine, type HostId } from '../../wasm-bindings/index.ts';
import { type BrowserName, openBrowser } from '../support/browsers.ts';
import { node26 } from '../support/node.ts';
import { type Extension, type GeneratorOptions, generateProgram } from './generator.ts';
import { printInBrowser } from './real-browser.ts';
import { hostOf, printOnNode } from './real-node.ts';

const { GENERATED_PROGRAMS, GENERATED_SEED = 0, GENERATED_NODE = node26 } = process.env;

function generatePrograms(sample: number, options?: GeneratorOptions): string[] {
  const length = Number(GENERATED_PROGRAMS ?? sample);
  return Array.from({ length }, (_, index) => generateProgram(Number(GENERATED_SEED) + index, options));
}

async function expectOutputs(host: HostId, programs: string[], outputs: string[][]) {
  const engine = await createEngine();
  const found = [];
  for (const [index, program] of programs.entries()) {
    const run = await engine.run(program, { host, limits: { realTime: 60_000 } });
    const simulated = run.output.filter(({ level }) => level === 'log').map(({ text }) => text);
    if (run.end.reason !== 'idle') simulated.push(`${run.end.reason}: ${run.end.message}`);
    run.dispose();
    const real = outputs[index] ?? [];
    if (simulated.join('\n') !== real.join('\n')) found.push({ program, real, simulated });
  }
  const [shortest] = found.toSorted((a, b) => a.program.length - b.program.length);
  expect(shortest?.simulated, `${found.length} differ. The shortest:\n${shortest?.program}`).toEqual(shortest?.real);
}

const asNodeRunsIt = (program: string) =>
  `process.on('unhandledRejection', () => {}); setImmediate(() => { ${program} });`;

export function testGeneratedOnNode(sample: number, extension: Extension = {}): void {
  const { host, major } = hostOf(GENERATED_NODE);
  test(`random programs print on ${host} what they print on the real one`, { timeout: 0 }, async () => {
    const programs = generatePrograms(sample, { ...extension, node: major });
    await expectOutputs(host, programs.map(asNodeRunsIt), printOnNode(GENERATED_NODE, programs));
  });
}

export function testGeneratedInBrowser(sample: number, host: BrowserName): void {
  test(`random programs print on ${host} what they print in the real one`, { timeout: 0 }, async () => {
    const programs = generatePrograms(sample);
    const browser = await openBrowser(host);
    onTestFinished(() => browser.close());
    await expectOutputs(host, programs, await printInBrowser(browser, programs));
  });
}
