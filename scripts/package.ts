import { cpSync, rmSync } from 'node:fs';
import { build, type InputOptions, type Plugin } from 'rolldown';
import { dependencies } from '../package.json';
import { GENERATED } from './engine.ts';
import { run } from './toolchain.ts';

/** The command runs on the package's own API, rather than on a second copy. */
const sharedApi: Plugin = {
  name: 'shared-api',
  resolveId: (path) => (path.endsWith('wasm-bindings/index.ts') ? { id: '../api/index.js', external: true } : null),
};

/** A `.macro.ts` module is run now, and only its default export is shipped. */
const macros: Plugin = {
  name: 'macros',
  load: async (path) =>
    path.endsWith('.macro.ts') ? `export default ${JSON.stringify((await import(path)).default)}` : null,
};

const BUNDLES: Record<string, InputOptions> = {
  'dist/api': { input: 'wasm-bindings/index.ts', platform: 'browser' },
  'dist/markdown': { input: ['markdown/remark.ts', 'markdown/markdown-it.ts'], platform: 'neutral' },
  'dist/cli': {
    input: 'cli/main.ts',
    platform: 'node',
    external: (id) => Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`)),
    makeAbsoluteExternalsRelative: false,
    plugins: [sharedApi, macros],
  },
};

/** Builds the API, the Markdown plugins, the command and their types. Returns the files that went into them. */
export async function buildPackage(): Promise<string[]> {
  const inputs: string[] = [];
  for (const [dir, options] of Object.entries(BUNDLES)) {
    const { output } = await build({
      ...options,
      transform: { target: 'es2023' },
      output: { dir, cleanDir: true, minify: dir === 'dist/api' },
    });
    inputs.push(...output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : [])));
  }
  cpSync(GENERATED, 'dist/api', { recursive: true, filter: (path) => !path.endsWith('.js') });
  rmSync('dist/types', { recursive: true, force: true });
  run('tsc', ['-p', 'tsconfig.types.json']);
  return inputs;
}
