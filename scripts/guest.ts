import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { dominoPlugin } from './domino-plugin.ts';
import { nodeInspectPlugin } from './node-inspect-plugin.ts';
import { nodePackagesPlugin } from './node-packages-plugin.ts';

const SUFFIX = '.library.ts';

/** Bundles each guest library, compiles it to QuickJS bytecode, and lists the engine's files for bundlers to find. */
export async function buildGuestLibraries(compiler: string, destination: string): Promise<string[]> {
  const files = readdirSync('guest', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith(SUFFIX));
  const entryPoints = Object.fromEntries(files.map((file) => [basename(file, SUFFIX), join('guest', file)]));
  const names = Object.keys(entryPoints).sort();
  const { metafile } = await build({
    metafile: true,
    entryPoints,
    outdir: 'build/guest',
    bundle: true,
    format: 'cjs',
    target: 'es2023',
    // Names are kept, since snippets print them; bytecode drops the local ones anyway.
    minifySyntax: true,
    define: { global: 'globalThis' },
    alias: { 'is-callable': './guest/language/is-callable.cts' },
    // Node 10 has no `globalThis`.
    banner: { js: '(function (module, __bindings, __library) { var globalThis = this, exports = module.exports = {};' },
    footer: { js: '})' },
    plugins: [dominoPlugin, nodeInspectPlugin, nodePackagesPlugin],
    logLevel: 'warning',
  });
  const pairs = names.flatMap((name) => [`build/guest/${name}.js`, join(destination, `${name}.bin`)]);
  execFileSync(process.execPath, [compiler, ...pairs], { stdio: 'inherit' });

  const url = (file: string) => `new URL('./${file}', import.meta.url)`;
  const entries = names.map((name) => `  '${name}': ${url(`${name}.bin`)},\n`).join('');
  writeFileSync(
    join(destination, 'assets.js'),
    `export const wasm = ${url('engine.wasm')};\nexport const rest = ${url('engine-rest.wasm')};\nexport const deep = ${url('engine-deep.wasm')};\nexport const libraries = {\n${entries}};\n`,
  );
  return Object.keys(metafile.inputs);
}
