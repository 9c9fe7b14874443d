import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const collector = JSON.stringify(fileURLToPath(new URL('./sheets.ts', import.meta.url)));

/** Turns Monaco's imports of CSS into entries of `sheets`. Any build that includes the editor needs it. */
export const monacoStyles = (): Plugin => ({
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
});
