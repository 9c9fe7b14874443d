import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { framePages } from '../../web/real/vite-plugin.ts';
import { serveFolder } from '../support/server.ts';

/** A page under a strict policy, with our files on a second origin. */
export async function serveHarness() {
  const outDir = mkdtempSync(join(tmpdir(), 'loopscope-real-'));
  await build({
    configFile: false,
    logLevel: 'silent',
    base: './',
    plugins: [framePages()],
    build: {
      outDir,
      rollupOptions: { input: join(import.meta.dirname, 'harness.ts'), output: { entryFileNames: 'harness.js' } },
    },
  });
  const ours = await serveFolder(outDir, { headers: { 'access-control-allow-origin': '*' } });
  const policy = `default-src 'none'; script-src ${ours.url}; frame-src ${ours.url}; require-trusted-types-for 'script'; trusted-types 'none'`;
  const page = await serveFolder(outDir, {
    pages: {
      '/': `<!doctype html><title>host</title><body><script type="module" src="${ours.url}/harness.js"></script>`,
    },
    headers: { 'content-security-policy': policy, 'set-cookie': 'secret=1' },
  });
  return {
    ours,
    page,
    async close() {
      await Promise.all([ours.close(), page.close()]);
      rmSync(outDir, { recursive: true });
    },
  };
}
