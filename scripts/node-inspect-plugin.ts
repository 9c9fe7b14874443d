import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';

const LOADER = 'const e={};return function n(r){';

/** node-inspect-extracted ships as one bundle. This fills its module cache with ours, which can see into promises. */
export const nodeInspectPlugin: Plugin = {
  name: 'node-inspect',
  setup(build) {
    build.onLoad({ filter: /node-inspect-extracted.dist.inspect\.js$/ }, ({ path }) => {
      const text = readFileSync(path, 'utf8');
      if (!text.includes(LOADER)) throw new Error('node-inspect-extracted has changed: check node-internals.ts.');
      const ours = `require(${JSON.stringify(resolve('guest/console/node-internals.ts'))}).modules`;
      return { contents: text.replace(LOADER, LOADER.replace('{}', ours)) };
    });
  },
};
