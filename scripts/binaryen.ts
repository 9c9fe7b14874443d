import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { toolEnv } from './toolchain.ts';

const FEATURES = ['bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'mutable-globals'];

export function binaryen(tool: string, ...args: string[]): string {
  const root = execFileSync('em-config', ['BINARYEN_ROOT'], { env: toolEnv, encoding: 'utf8' }).trim();
  const features = FEATURES.map((name) => `--enable-${name}`);
  return execFileSync(join(root, 'bin', tool), [...features, ...args], { encoding: 'utf8', maxBuffer: 2 ** 28 });
}
