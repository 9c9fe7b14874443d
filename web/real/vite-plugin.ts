import { createHash } from 'node:crypto';
import { basename, dirname, resolve } from 'node:path';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin } from 'vite';

const NOTHING_LOADS =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data: blob:; form-action 'none'; base-uri 'none'";

/** Each page's Content-Security-Policy, by how it is imported. */
const POLICIES: Record<string, (script: string) => string> = {
  // The snippet's frame inherits this, and the same policy keeps that frame from navigating anywhere.
  'running-page': () => `${NOTHING_LOADS}; script-src 'unsafe-inline' 'unsafe-eval' data:; connect-src data:`,
  'inert-page': (script) =>
    `${NOTHING_LOADS}; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
};

/** Bundles an entry, adding the files that it is made of to `inputs`. In it, `./entry.ts?script` is that entry's bundle. */
async function bundle(entry: string, inputs: string[]): Promise<string> {
  const scriptText: EsbuildPlugin = {
    name: 'script-text',
    setup(bundler) {
      bundler.onResolve({ filter: /\?script$/ }, ({ path, resolveDir }) => ({
        path: resolve(resolveDir, path.replace('?script', '')),
        namespace: 'script',
      }));
      bundler.onLoad({ filter: /./, namespace: 'script' }, async ({ path }) => ({
        contents: await bundle(path, inputs),
        loader: 'text',
      }));
    },
  };
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: 'es2023',
    plugins: [scriptText],
  });
  inputs.push(...Object.keys(metafile.inputs));
  return outputFiles.map(({ text }) => text.replaceAll('<!--', '\\x3C!--')).join('');
}

/**
 * `import url from './main.ts?running-page'` is the address of a page that holds that script and loads nothing.
 * It is a file because `srcdoc` and `blob:` frames would inherit the policy of whatever page embeds us.
 */
export function framePages(): Plugin {
  return {
    name: 'frame-pages',
    enforce: 'pre',
    async load(id) {
      const [entry = '', kind = ''] = id.split('?');
      const policy = POLICIES[kind];
      if (!policy) return;
      const inputs: string[] = [];
      const script = await bundle(entry, inputs);
      const source = [
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Loopscope</title>',
        `<meta http-equiv="Content-Security-Policy" content="${policy(script)}">`,
        '<meta http-equiv="x-dns-prefetch-control" content="off"><meta name="referrer" content="no-referrer">',
        `<script>${script}</script>`,
      ].join('');
      if (this.environment.mode === 'dev')
        return `export default "data:text/html;base64,${Buffer.from(source).toString('base64')}"`;
      const file = this.emitFile({ type: 'asset', name: `${basename(dirname(entry))}.html`, source });
      return { code: `export default import.meta.ROLLUP_FILE_URL_${file}`, meta: { inputs } };
    },
  };
}
