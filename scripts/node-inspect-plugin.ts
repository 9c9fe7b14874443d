import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';

const OURS = `require(${JSON.stringify(resolve('guest/console/node-internals.ts'))})`;
const CHANGES = [
  ['const e={};return function n(r){', `const e=${OURS}.modules;return function n(r){`],
  ['s=t.stylize(e,"symbol")', `s=${OURS}.symbolKey(t.stylize(e,"symbol"))`],
  ['+=" (anonymous)"', `+=${OURS}.anonymous`],
] as const;

/** node-inspect-extracted ships as one bundle. This fills its module cache with ours, which can see into promises. */
export const nodeInspectPlugin: Plugin = {
  name: 'node-inspect',
  setup(build) {
    build.onLoad({ filter: /node-inspect-extracted.dist.inspect\.js$/ }, ({ path }) => ({
      contents: CHANGES.reduce(
        (text, [theirs, ours]) => {
          if (!text.includes(theirs)) throw new Error('node-inspect-extracted has changed: check node-internals.ts.');
          return text.replace(theirs, () => ours);
        },
        readFileSync(path, 'utf8'),
      ),
    }));
  },
};
