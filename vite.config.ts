import { defineConfig } from 'vite';
import { monacoStyles } from './web/editor/vite-plugin.ts';
import { embedScript } from './web/embed/vite-plugin.ts';
import { framePages } from './web/real/vite-plugin.ts';

/** The playground and the embed. Their addresses are relative, so the built site works under any path. */
export default defineConfig({
  root: `${import.meta.dirname}/web`,
  base: './',
  plugins: [monacoStyles(), embedScript(), framePages()],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    target: 'es2023',
    rolldownOptions: { input: ['index.html', 'embed.html'].map((page) => `${import.meta.dirname}/web/${page}`) },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 4000,
  },
});
