import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildGuestLibraries } from './guest.ts';
import { provideToolchain, runTool } from './toolchain.ts';

export const GENERATED = 'wasm-bindings/generated';

/**
 * Builds the WebAssembly engine and its guest libraries, and returns the files that those bundle.
 * `quick` links in seconds, to a larger module.
 */
export async function buildEngine({ quick }: { quick: boolean }): Promise<string[]> {
  provideToolchain();
  runTool(
    'emcmake',
    'cmake',
    '-S.',
    '-Bbuild/wasm',
    '-GNinja',
    `-DLOOPSCOPE_QUICK_LINK=${quick}`,
    '--log-level=WARNING',
  );
  runTool('cmake', '--build', 'build/wasm');
  mkdirSync(GENERATED, { recursive: true });
  for (const file of ['engine.js', 'engine.wasm']) {
    copyFileSync(`build/wasm/wasm-bindings/${file}`, join(GENERATED, file));
  }
  return buildGuestLibraries('build/wasm/wasm-bindings/compile-library.cjs', GENERATED);
}
