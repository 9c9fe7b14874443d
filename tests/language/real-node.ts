import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { HostId } from '../../wasm-bindings/index.ts';

/** Runs as text on Node 10 and later. `beforeExit` tells that one program is over and the next may start. */
const DRIVER = `
const programs = JSON.parse(require('fs').readFileSync(0, 'utf8'));
const outputs = [];
// Programs get this file as their own, to have something small to read.
require('fs').writeFileSync(process.argv[1], '[]');
process.on('unhandledRejection', () => {});
process.on('rejectionHandled', () => {});
process.on('beforeExit', () => {
  if (outputs.length === programs.length) return;
  const lines = [];
  const program = new Function('console', 'require', '__filename', programs[outputs.push(lines) - 1]);
  setImmediate(() => program({ log: (line) => lines.push(line) }, require, process.argv[1]));
});
process.on('exit', () => require('fs').writeFileSync(process.argv[1], JSON.stringify(outputs)));
`;

/** What each program prints on a real Node, all in one process. Each starts in an immediate. */
export function printOnNode(node: string, programs: string[]): string[][] {
  const folder = mkdtempSync(join(tmpdir(), 'loopscope-'));
  try {
    const results = join(folder, 'outputs.json');
    execFileSync(node, ['-e', DRIVER, results], { input: JSON.stringify(programs), timeout: 600_000 });
    return JSON.parse(readFileSync(results, 'utf8'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The host that models the Node at the path `node`. */
export function hostOf(node: string) {
  const major = Number.parseInt(execFileSync(node, ['-p', 'process.versions.node'], { encoding: 'utf8' }), 10);
  return { host: `node${major}` as HostId, major };
}
