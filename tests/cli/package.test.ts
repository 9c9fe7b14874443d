import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Browser } from 'playwright-core';
import { build, createServer } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchPlaywright } from '../support/browsers.ts';
import { execute, startServing } from '../support/command.ts';
import { serveFolder } from '../support/server.ts';

const PUZZLE = "setTimeout(() => console.log('b', [1])); console.log('a')";
const USE_API = `
  import { createEngine } from 'loopscope';
  const run = await (await createEngine()).run(${JSON.stringify(PUZZLE)}, { host: 'node' });
  const printed = run.output.map((line) => line.text).join();`;
const FILES = {
  'package.json': '{ "type": "module" }',
  'in-node.js': `${USE_API}
    import remark from 'loopscope/remark';
    import markdownIt from 'loopscope/markdown-it';
    console.log(printed, typeof remark, typeof markdownIt);`,
  'typed.ts': `${USE_API}
    import 'loopscope/embed';
    document.querySelector('loop-scope')?.addEventListener('click', () => {});
    // @ts-expect-error The types are real ones.
    run.stateAt('0');`,
  'in-vite.js': `import 'loopscope/embed'; ${USE_API} document.title = printed;`,
  'index.html': `<!doctype html><script type="module" src="in-vite.js"></script>
    <loop-scope autoplay><pre><code>console.log(6 * 7 + ' apples')</code></pre></loop-scope>`,
};

const cwd = mkdtempSync(join(tmpdir(), 'loopscope-package-'));
const command = join(cwd, 'node_modules/.bin/loopscope');
let browser: Browser;

async function succeed(file, args, options = {}) {
  const result = await execute(file, args, { cwd, ...options });
  expect(result.code, result.stdout + result.stderr).toBe(0);
  return result.stdout.trim();
}

beforeAll(async () => {
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
  const tarball = await succeed('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', cwd], {
    cwd: '.',
  });
  await succeed('npm', ['install', '--prefer-offline', '--no-audit', `./${tarball}`]);
  browser = await launchPlaywright();
});

afterAll(async () => {
  await browser?.close();
  rmSync(cwd, { recursive: true, force: true });
});

async function open(url) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(url);
  return page;
}

test('the command runs a snippet, and drives a browser', async () => {
  expect(await succeed(command, ['run', '-', '--host', 'node'], { input: PUZZLE })).toBe('a\nb [ 1 ]');
  expect(await succeed(command, ['compare', '-', '--host', 'chromium', '--runs', '1'], { input: PUZZLE })).toContain(
    '✓',
  );
});

test('the served playground runs its first example', async () => {
  const page = await open(await startServing(command));
  const steps = await page.waitForFunction(() => document.querySelector('ls-playground')?.session?.run?.steps);
  expect(await steps.jsonValue()).toBeGreaterThan(10);
});

test('Node imports the API and the plugins', async () => {
  expect(await succeed(process.execPath, ['in-node.js'])).toBe('a,b [ 1 ] function function');
});

test('TypeScript finds the types', async () => {
  await succeed(resolve('node_modules/.bin/tsc'), ['--noEmit', '--strict', '--module', 'nodenext', 'typed.ts']);
});

const vite = { root: cwd, configFile: false, logLevel: 'error' };
const servers = {
  async built() {
    await build(vite);
    return serveFolder(join(cwd, 'dist'));
  },
  async 'in development'() {
    const server = await (await createServer({ ...vite, server: { host: '127.0.0.1', port: 0 } })).listen();
    return { url: server.resolvedUrls.local[0], close: () => server.close() };
  },
};

test.each(Object.keys(servers))('a Vite project imports the API and the element, %s', async (mode) => {
  const { url, close } = await servers[mode]();
  onTestFinished(close);
  const page = await open(url);
  await expect.poll(() => page.title()).toBe('a,b [ 1 ]');
  await page.getByText('42 apples', { exact: true }).first().waitFor();
});
