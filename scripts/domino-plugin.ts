import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Plugin } from 'esbuild';

const DOMINO = /domino[\\/]lib[\\/]\w+\.js$/;

/** Modules that give way to ours, or to a library that loads on first use. */
const REPLACED: Record<string, string> = {
  './EventTarget': 'function () {}',
  './events': '{}',
  './config': '{ isApiWritable: true }',
  './HTMLParser': '(...values) => new (__library("browser-parser").HTMLParser)(...values)',
};

const PATCHES: [files: RegExp, before: RegExp, after: string][] = [
  // Snippets expect a NodeList there, and like to set an `index` on elements.
  [/^(ContainerNode|Element|Leaf|Node|htmlelts)$/, /\bchildNodes\b/g, '_childArray'],
  [/^(ChildNode|Node)$/, /(?<=\.)index\b|\bindex(?=: \{)/g, '_position'],
  // For `replaceWithText`.
  [/^ContainerNode$/, /(_childArray|firstChild|lastChild): \{ get: function\(\) \{/g, '$& this._unseenText &&= null;'],
  // What it has only a stub for is marked like any other member that it lacks.
  [/^(Document|Node|Text|htmlelts)$/, /\w+: \{ (value|get): utils\.nyi(, set: utils\.nyi)? \},?/g, ''],
  [/^utils$/, /(?<=exports\.nyi = function \(\) \{)/, '__bindings().unsupported("this member of the DOM");'],
  // Most kinds of element are never made, so their attributes are defined with the first one.
  [
    /^defineElement$/,
    /if \(spec\.attributes\) \{([\s\S]*?)props\[n\] = (.*);([\s\S]*?\n {4}\})/,
    'c.defineAttributes = function () {$1 if (!Object.hasOwn(c.prototype, n)) Object.defineProperty(c.prototype, n, $2);$3;',
  ],
  [/^defineElement$/, /addEventHandlers\(c, spec\.events\);/, ''],
  [/^CSSStyleDeclaration$/, /(?=property in target)/g, 'typeof property === "symbol" || '],
];

/** Fits domino to the browser host, and keeps its HTML parser in a library of its own. */
export const dominoPlugin: Plugin = {
  name: 'domino',
  setup(build) {
    build.onResolve({ filter: /^\.\// }, ({ path, importer }) => {
      if (!DOMINO.test(importer)) return undefined;
      const isParser = basename(importer) === 'HTMLParser.js';
      const code = isParser ? `__library("browser-dom").parserNeeds.${basename(path)}` : REPLACED[path];
      return code ? { path, namespace: 'domino-replaced', pluginData: code } : undefined;
    });
    build.onLoad({ filter: /./, namespace: 'domino-replaced' }, ({ pluginData }) => ({
      contents: `module.exports = ${pluginData};`,
    }));
    build.onLoad({ filter: DOMINO }, async ({ path }) => {
      let contents = await readFile(path, 'utf8');
      for (const [files, before, after] of PATCHES) {
        if (!files.test(basename(path, '.js'))) continue;
        if (contents.search(before) < 0) throw new Error(`${path} no longer has the text to patch: ${before}`);
        contents = contents.replace(before, after);
      }
      return { contents };
    });
  },
};
