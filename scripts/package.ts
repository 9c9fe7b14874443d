import { cpSync, rmSync } from 'node:fs';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { dependencies } from '../package.json';
import { GENERATED } from './engine.ts';
import { run } from './toolchain.ts';

/** The command runs on the package's own API, rather than on a second copy. */
const sharedApi: Plugin = {
  name: 'shared-api',
  setup: (bundler) =>
    bundler.onResolve({ filter: /wasm-bindings\/index\.ts$/ }, () => ({ path: '../api/index.js', external: true })),
};

/** A `.macro.ts` module is run now, and only its default export is shipped. */
const macros: Plugin = {
  name: 'macros',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.macro\.ts$/ }, async ({ path }) => ({
      contents: `export default ${JSON.stringify((await import(path)).default)}`,
    })),
};

const BUNDLES: BuildOptions[] = [
  { outdir: 'dist/api', entryPoints: ['wasm-bindings/index.ts'], platform: 'browser' },
  { outdir: 'dist/markdown', entryPoints: ['markdown/remark.ts', 'markdown/markdown-it.ts'], platform: 'neutral' },
  {
    outdir: 'dist/cli',
    entryPoints: ['cli/main.ts'],
    platform: 'node',
    external: Object.keys(dependencies),
    plugins: [sharedApi, macros],
    // Some of the bundled libraries are CommonJS.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  },
];

/** Builds the API, the Markdown plugins, the command and their types. Returns the files that went into them. */
export async function buildPackage(): Promise<string[]> {
  const inputs: string[] = [];
  for (const options of BUNDLES) {
    rmSync(`${options.outdir}`, { recursive: true, force: true });
    const { metafile } = await build({
      bundle: true,
      splitting: true,
      format: 'esm',
      target: 'es2023',
      ...options,
      metafile: true,
    });
    inputs.push(...Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs)));
  }
  cpSync(GENERATED, 'dist/api', { recursive: true, filter: (path) => !path.endsWith('.js') });
  rmSync('dist/types', { recursive: true, force: true });
  run('tsc', ['-p', 'tsconfig.types.json']);
  return inputs;
}
