import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import which from 'which';

const TOOLCHAIN = resolve('.toolchain');
const FITTING_EMCC = /\b3\.1\.(5[89]|[67]\d)\b/;

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

export const announce = (step: string) => console.error(`• ${step}`);

export const isOnPath = (program: string) => which.sync(program, { nothrow: true }) !== null;

/** Progress goes to standard error, as `npm pack` builds too and scripts read what it prints. */
export function run(command: string, args: string[], env = process.env): void {
  const { status, error } = spawnSync(command, args, { stdio: ['inherit', 2, 2], env });
  if (status !== 0) fail(error?.message ?? `Failed: ${command} ${args.join(' ')}`);
}

/** The toolchain brings a Node of its own, so only its tools get it on their PATH. */
export const toolEnv = { ...process.env, PATH: `${join(TOOLCHAIN, 'bin')}${delimiter}${process.env.PATH}` };

export const runTool = (command: string, ...args: string[]) => run(command, args, toolEnv);

/** Makes a conda-forge environment, unless an earlier call finished making it. */
export function provide(what: string, prefix: string, ...packages: string[]): void {
  // The history is filled in last, so an interrupted install is done again.
  if (statSync(join(prefix, 'conda-meta/history'), { throwIfNoEntry: false })?.size) return;
  if (!isOnPath('micromamba')) fail(`Install micromamba (https://mamba.readthedocs.io), which fetches ${what}.`);
  announce(`Installing ${what}, once`);
  run('micromamba', [
    'create',
    '--yes',
    '--override-channels',
    '-c',
    'conda-forge',
    '-p',
    resolve(prefix),
    ...packages,
  ]);
}

function pathHasToolchain(): boolean {
  if (!['emcc', 'cmake', 'ninja', 'patch'].every(isOnPath)) return false;
  return FITTING_EMCC.test(spawnSync('emcc', ['-dumpversion'], { encoding: 'utf8' }).stdout);
}

export function provideToolchain(): void {
  if (existsSync(TOOLCHAIN) || !pathHasToolchain()) {
    provide('Emscripten and CMake (2 GB on disk)', TOOLCHAIN, '-f', 'environment.yml');
  }
}
