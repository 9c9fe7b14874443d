import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { binaryen } from './binaryen.ts';
import { describeEngine } from './describe.ts';
import { buildGuestLibraries } from './guest.ts';
import { splitEngine } from './split/index.ts';
import { provideToolchain, runTool } from './toolchain.ts';

export const GENERATED = 'wasm-bindings/generated';
const LINKED = 'build/wasm/wasm-bindings';
const EMPTY_MODULE = '\0asm\x01\0\0\0';

/**
 * Builds the WebAssembly engine and its guest libraries, and returns the files that those bundle.
 * `quick` links in seconds, to a larger module that is not split.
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
  copyFileSync(`${LINKED}/engine.js`, join(GENERATED, 'engine.js'));
  const description = await describeEngine(`${LINKED}/engine.wasm`);
  writeFileSync(join(GENERATED, 'description.js'), `export default ${JSON.stringify(description)};\n`);
  const [first, rest] = [join(GENERATED, 'engine.wasm'), join(GENERATED, 'engine-rest.wasm')];
  if (quick) {
    copyFileSync(`${LINKED}/engine.wasm`, first);
    writeFileSync(rest, EMPTY_MODULE);
  } else {
    await splitEngine(`${LINKED}/engine.wasm`, description, first, rest);
  }
  binaryen('wasm-opt', `${LINKED}/engine.wasm`, '--asyncify', '-O1', '-o', join(GENERATED, 'engine-deep.wasm'));
  return buildGuestLibraries(`${LINKED}/compile-library.cjs`, GENERATED);
}
