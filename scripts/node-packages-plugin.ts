import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { patches } from '../guest/node/package-patches.ts';

const PACKAGES =
  /node_modules[\\/](readable-stream(-3)?|string_decoder|events|assert|http-parser-js|path-browserify|url|buffer)[\\/]/;
const SHARED: Record<string, string> = {
  events: '__library("node-events").EventEmitter',
  buffer: '__library("node-buffer")',
  'safe-buffer': '__library("node-buffer")',
  'util/': '__library("node-util").util',
  qs: '__library("node-util").querystring',
  'util-deprecate': '(original) => original',
  'abort-controller': '__library("web-events")',
};
const PRELUDE = 'var { process, major: NODE } = __library("node-core").forPackages;';

/** Gives the npm packages behind the Node host the simulated `process`, `events` and `buffer`, and patches them. */
export const nodePackagesPlugin: Plugin = {
  name: 'node-packages',
  setup(build) {
    build.onResolve({ filter: /^[a-z]/ }, ({ path, importer }) =>
      PACKAGES.test(importer) && path in SHARED ? { path, namespace: 'node-shared' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'node-shared' }, ({ path }) => ({
      contents: `module.exports = ${SHARED[path]};`,
    }));
    // In a bundle that is not for Node, the package swaps `from` for a stub, and its errors for ones without codes.
    build.onResolve({ filter: /(^\.\/internal\/streams\/from|\.\.\/errors)$/ }, ({ path, resolveDir }) =>
      resolveDir.includes('readable-stream') ? { path: join(resolveDir, `${path}.js`) } : undefined,
    );
    build.onLoad({ filter: PACKAGES }, async ({ path }) => {
      let contents = await readFile(path, 'utf8');
      for (const [before, after] of patches[path.replaceAll('\\', '/').replace(/.*node_modules\//, '')] ?? []) {
        if (!contents.includes(before)) throw new Error(`${path} no longer has the text to patch: ${before}`);
        contents = contents.replace(before, after);
      }
      const declared = contents.replace(/^const process = require\(.*\)$/m, '');
      return { contents: `'use strict'; ${PRELUDE}${declared}` };
    });
  },
};
