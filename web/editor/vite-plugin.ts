import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const beside = (file: string) => JSON.stringify(fileURLToPath(new URL(file, import.meta.url)));
const collector = beside('./sheets.ts');

/** Turns Monaco's imports of CSS into entries of `sheets`. */
const collectStyles: Plugin = {
  name: 'monaco-styles',
  config: () => ({ optimizeDeps: { exclude: ['monaco-editor'] } }),
  transform: {
    filter: { id: /monaco-editor.*\.js/, code: ".css';" },
    handler: (code) => ({
      code: `import { sheets as __sheets } from ${collector};${code.replace(
        /^import '(.+\.css)';$/gm,
        (_, path, at) => `import __css${at} from '${path}?inline'; __sheets.push(__css${at});`,
      )}`,
      map: null,
    }),
  },
};

/** Keeps Monaco's samples of text and its unused menus out of the document, which may be an author's. */
const spareBody: Plugin = {
  name: 'monaco-body',
  transform: {
    filter: { id: /monaco-editor.*(charWidthReader|textAreaEditContext|standaloneLayoutService|contextview)\.js/ },
    handler: (code) => ({
      code: `import { shelter as __shelter } from ${beside('./shelter.ts')};${code
        .replace(/[\w.]+\.body\.appendChild\(/g, '__shelter(')
        .replace('createStyleSheet(undefined,', "createStyleSheet(document.createElement('div'),")
        .replace('?? mainWindow.document.body', "?? document.createElement('div')")}`,
      map: null,
    }),
  },
};

/** Confines Monaco to its shadow root. Any build that includes the editor needs it. */
export const monacoStyles = (): Plugin[] => [collectStyles, spareBody];
