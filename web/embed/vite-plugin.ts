import { join } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vite';

const PLAYER = join(import.meta.dirname, 'player.ts');

const WORKER_URL = /new URL\(`(worker-[\w-]+\.js)`,import\.meta\.url\)/;

/**
 * A user's bundler follows a Worker's own imports and files only from `new Worker(new URL(…))`, while we need the
 * bare address. This has that spelling and gives the address. It is added last, as minifying would rename `Worker`.
 */
const findable = (_: string, file: string) =>
  `(Worker=>new Worker(new URL("./${file}",import.meta.url),{type:"module"}))(function(url){return url})`;

/**
 * Adds embed.js to the site. It is bundled apart, so that it is one small file under a lasting name. All that a
 * plain run needs besides is one chunk, which compresses better than many, and which the playground shares.
 */
export function embedScript(): Plugin {
  let player = '';
  return {
    name: 'embed-script',
    apply: 'build',
    config: () => ({
      build: {
        // Preloading would put links into the head of the author's page.
        modulePreload: false,
        rolldownOptions: {
          preserveEntrySignatures: 'allow-extension',
          output: {
            codeSplitting: {
              groups: [{ name: 'player', test: (id) => id === PLAYER }],
            },
          },
        },
      },
    }),
    buildStart() {
      player = this.emitFile({ type: 'chunk', id: PLAYER, preserveSignature: 'allow-extension' });
    },
    async generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk') file.code = file.code.replace(WORKER_URL, findable);
      }
      const path = `./${this.getFileName(player)}`;
      const { outputFiles } = await build({
        entryPoints: [join(import.meta.dirname, 'index.ts')],
        bundle: true,
        minify: true,
        write: false,
        format: 'esm',
        target: 'es2023',
        plugins: [
          { name: 'player', setup: (it) => it.onResolve({ filter: /player\.ts$/ }, () => ({ path, external: true })) },
        ],
      });
      this.emitFile({ type: 'asset', fileName: 'embed.js', source: outputFiles.map(({ text }) => text).join('') });
    },
  };
}
