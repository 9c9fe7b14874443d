import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { buildGuestLibraries } from './guest.ts';

const GENERATED = 'wasm-bindings/generated';
const TOOLCHAIN = resolve('.toolchain');

function run(command: string, ...args: string[]): void {
  const PATH = `${join(TOOLCHAIN, 'bin')}${delimiter}${process.env.PATH}`;
  execFileSync(command, args, { stdio: 'inherit', env: { ...process.env, PATH } });
}

/** Builds the WebAssembly engine and its guest libraries. `quick` links in seconds, to a larger module. */
export async function buildEngine({ quick }: { quick: boolean }): Promise<void> {
  if (!existsSync(TOOLCHAIN)) run('micromamba', 'create', '-y', '-p', TOOLCHAIN, '-f', 'environment.yml');
  run('emcmake', 'cmake', '-S.', '-Bbuild/wasm', '-GNinja', `-DLOOPSCOPE_QUICK_LINK=${quick}`, '--log-level=WARNING');
  run('cmake', '--build', 'build/wasm');
  mkdirSync(GENERATED, { recursive: true });
  for (const file of ['engine.js', 'engine.wasm'])
    copyFileSync(`build/wasm/wasm-bindings/${file}`, join(GENERATED, file));
  await buildGuestLibraries('build/wasm/wasm-bindings/compile-library.cjs', GENERATED);
}
