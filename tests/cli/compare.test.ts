import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, loopscope } from '../support/command.ts';
import { node26 } from '../support/node.ts';

const compare = (input, flags, options = {}) =>
  loopscope(['compare', '-', '--runs', '2', ...flags], { input, ...options });

test('Chromium and Node agree with the model, whatever the formatting, and a missing browser is named', async () => {
  const cwd = folderWith();
  const source = `
    console.time('all');
    setTimeout(() => { console.timeEnd('all'); null.x; }, 200);
    Promise.resolve().then(() => console.warn('<img src=x>', new Map([[1, { a: [2] }]]), Date.now()));
    console.table([{ long: 'x'.repeat(80), more: { nested: true } }]);`;
  const flags = ['--host', 'chromium,firefox,node', '--node', node26, '--json', '--report', 'report.html'];
  const { code, stdout } = await compare(source, flags, { cwd, env: { FIREFOX_BIN: join(cwd, 'none') } });
  expect(JSON.parse(stdout)).toMatchObject({
    runtimes: ['chromium', 'node26'].map((host) => ({ host, observed: [{ count: 2, verdict: 'usual' }] })),
    skipped: [{ runtime: 'firefox', reason: expect.stringContaining('FIREFOX_BIN') }],
  });
  expect(code).toBe(0);
  const html = readFileSync(join(cwd, 'report.html'), 'utf8');
  expect(html).toContain('&lt;img src=x&gt;');
  expect(html).not.toContain('<img');
});

test('an order that the model does not list is marked, and fails', async () => {
  // The real run has a temporary folder, which the model can't know of.
  const source =
    "console.log('a'); (__dirname.includes('loopscope-node-') ? setImmediate : process.nextTick)(console.log, 'b'); queueMicrotask(() => console.log('c'))";
  const { code, stdout } = await compare(source, ['--host', 'node', '--node', node26]);
  expect(stdout).toMatch(/not listed.*│ b +│ » c /s);
  expect(code).toBe(1);
});

test('a Node that cannot be confined runs only with --unconfined', async () => {
  const cwd = folderWith();
  const about = JSON.stringify({ node: '22.0.0', uv: '1.48.0', guardsNet: false });
  writeFileSync(join(cwd, 'node'), `#!/bin/sh\n[ "$1" = -p ] && echo '${about}' || exec '${node26}' "$@"`, {
    mode: 0o755,
  });
  const flags = ['--host', 'node', '--node', join(cwd, 'node')];
  expect(await compare('console.log(1)', flags)).toMatchObject({
    code: 3,
    stdout: expect.stringMatching(/Skipped node: Node 22.0.0 can't keep a program off the network/),
  });
  expect((await compare('console.log(1)', [...flags, '--unconfined'])).code).toBe(0);
});

test('an endless program never reaches a real runtime', async () => {
  const { code, stdout } = await compare('for (;;);', ['--host', 'chromium', '--limit', 'operations=1000', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ runtimes: [], skipped: [{ runtime: 'chromium' }] });
  expect(code).toBe(3);
});

test("an uncaught error comes after what the page's own listener prints", async () => {
  const source = "addEventListener('error', () => console.log('heard')); setTimeout(() => null.x);";
  const { stdout } = await compare(source, ['--host', 'chromium', '--json']);
  expect(JSON.parse(stdout).runtimes).toMatchObject([{ observed: [{ verdict: 'usual' }] }]);
});

test("a program's fetch reaches the server that it started", async () => {
  const source = `const server = require('http').createServer((_, response) => response.end('mine')).listen(0, async () => {
    console.log(await (await fetch('http://localhost:' + server.address().port)).text());
    process.exit();
  });`;
  const { stdout } = await compare(source, ['--host', 'node', '--node', node26, '--unconfined', '--json']);
  expect(JSON.parse(stdout).runtimes).toMatchObject([{ observed: [{ verdict: 'usual' }] }]);
});
