import { defineConfig } from 'vite';
import { monacoStyles } from './web/editor/vite-plugin.ts';

/** The playground. Its addresses are relative, so the built site works under any path. */
export default defineConfig({
  root: `${import.meta.dirname}/web`,
  base: './',
  plugins: [monacoStyles()],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    target: 'es2023',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 4000,
  },
});
