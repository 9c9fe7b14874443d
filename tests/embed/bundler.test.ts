import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { serveFolder } from '../support/server.ts';
import { embed, PUZZLE, PUZZLE_OUTPUT, useChromium } from './support.ts';

const open = useChromium();

test("import 'loopscope/embed' works after a user's own Vite build", async () => {
  const root = mkdtempSync(join(tmpdir(), 'loopscope-bundler-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(resolve('.'), join(root, 'node_modules/loopscope'));
  const source = `${PUZZLE}\nsetTimeout(() => console.log([1]), 50);`;
  writeFileSync(
    join(root, 'index.html'),
    `<script type="module">import 'loopscope/embed'</script>${embed(source, 'step=end')}`,
  );
  await build({ root, configFile: false, logLevel: 'silent', build: { minify: false } });
  const site = await serveFolder(join(root, 'dist'));
  onTestFinished(() => site.close());
  const page = await open(site.url);
  await expect
    .poll(() => page.locator('.printed .text').allTextContents())
    .toEqual([...PUZZLE_OUTPUT, expect.stringContaining('1')]);
  expect(await page.getByRole('link', { name: 'Playground' }).count()).toBe(0);
});

test('it can be imported on a server', async () => {
  expect(await import(pathToFileURL('dist/site/embed.js').href)).toHaveProperty('LoopScopeElement');
});
