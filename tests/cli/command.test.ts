import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, loopscope, startServing } from '../support/command.ts';

const PUZZLE =
  "setTimeout(() => console.log('c'));\nPromise.resolve().then(() => console.error('b'));\nconsole.log('a');\n";
const RACE = "setTimeout(() => console.log('timeout'));\nsetImmediate(() => console.log('immediate'));";

describe('run', () => {
  test('prints every level in order', async () => {
    expect(await loopscope(['run', '-'], { input: PUZZLE })).toEqual({ code: 0, stdout: 'a\nb\nc\n', stderr: '' });
  });

  test('reads UTF-16, and takes the kind of module from the extension', async () => {
    const source = "process.nextTick(console.log, '틱');\r\nPromise.resolve('promise').then(console.log);";
    const cwd = folderWith({ 'a.mjs': Buffer.from(`\ufeff${source}`, 'utf16le'), 'a.cjs': source });
    expect((await loopscope(['run', 'a.mjs', '--host', 'node'], { cwd })).stdout).toBe('promise\n틱\n');
    expect((await loopscope(['run', 'a.cjs', '--host', 'node'], { cwd })).stdout).toBe('틱\npromise\n');
  });

  test('takes the world inline or from files', async () => {
    const cwd = folderWith({ 'routes.json': '{ /* one */ "a.txt": { "body": "hi" }, }' });
    const input =
      "document.querySelector('p').onclick = async (e) => e.target.append(await (await fetch('a.txt')).text())";
    const inputs = '[{"type":"click","time":5,"target":"p"}]';
    const args = ['run', '-', '--json', '--html', '<p></p>', '--routes', 'routes.json', '--inputs', inputs];
    expect(JSON.parse((await loopscope(args, { cwd, input })).stdout)).toMatchObject({
      pageText: 'hi',
      end: { reason: 'idle' },
    });
  });

  test.each([
    ['\nlet 1', [], 1, /^stdin:2:\d+: /],
    ['process.exit(7)', ['--host', 'node'], 7, /^$/],
    ['throw 1', ['--host', 'node'], 1, /^$/],
    ['for (;;) console.log(1)', ['--limit', 'outputLines=5'], 3, /--limit outputLines=N/],
    ['', ['--host', 'deno'], 2, /^loopscope: Unknown host "deno"/],
    ['', ['--routes', '{a'], 2, /^loopscope: --routes is not valid JSON/],
    ['', ['--html', 'missing.html'], 2, /^loopscope: cannot read missing.html: no such file/],
    ['', ['--seed', 'x'], 2, /Expected a whole number/],
    [Buffer.from('"caf\xe9"', 'latin1'), [], 2, /stdin is not UTF-8/],
  ])('%j with %j exits with %i', async (input, flags, code, stderr) => {
    expect(await loopscope(['run', '-', ...flags], { input })).toMatchObject({
      code,
      stderr: expect.stringMatching(stderr),
    });
  });
});

test.each(['run', 'run --json', 'trace', 'trace --json', 'orders', 'timeline'])(
  '%s lets no escape through',
  async (args) => {
    const input =
      "const text = '\\x1b]0;x\\x07\\x9b2J\\r'; setTimeout({ [text]() { console.log(text); throw text } }[text])";
    const { stdout, stderr } = await loopscope([...args.split(' '), '-'], { input });
    expect(stdout).toContain(']0;x');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  },
);

test('trace gives a sentence for every step, in the chosen language', async () => {
  const steps = JSON.parse((await loopscope(['trace', '-', '--json'], { input: PUZZLE })).stdout);
  expect(steps.filter(({ kind }) => kind === 'output').map(({ text }) => text)).toEqual(['a', 'b', 'c']);
  expect(steps.at(-1)).toMatchObject({ kind: 'end', depth: 0 });
  const rows = (await loopscope(['trace', '-'], { input: PUZZLE })).stdout.trimEnd().split('\n').slice(1);
  expect(rows).toEqual(steps.map(({ sentence }) => expect.stringContaining(sentence)));
  expect((await loopscope(['trace', '-', '--lang', 'ru'], { input: PUZZLE })).stdout).toMatch(/\p{sc=Cyrillic}/u);
});

describe('orders', () => {
  test('lists both orders of a race, with a schedule that replays the second', async () => {
    const { code, stdout } = await loopscope(['orders', '-', '--host', 'node'], { input: RACE });
    expect(code).toBe(0);
    expect(stdout).toMatch(/^2 possible orders, assuming/m);
    const [, schedule, first, second] = /--schedule ([\d,]+)\)\n {2}(\w+)\n {2}(\w+)/.exec(stdout);
    const replay = await loopscope(['run', '-', '--host', 'node', '--schedule', schedule], { input: RACE });
    expect(replay.stdout).toBe(`${first}\n${second}\n`);
  });

  test('says when it was cut short', async () => {
    const { code, stdout } = await loopscope(['orders', '-', '--host', 'node', '--max-runs', '1'], { input: RACE });
    expect(code).toBe(3);
    expect(stdout).toMatch(/At least 1 possible order.*cut short/s);
  });
});

test('with no command, it serves the playground on loopback', async () => {
  const url = await startServing();
  expect(new URL(url).hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toContain('<ls-playground');
  expect((await fetch(`${url}..%2f..%2fpackage.json`)).status).toBe(404);
  expect((await loopscope(['--port', new URL(url).port])).stderr).toContain('address already in use');
});

test('timeline writes an SVG that names the callbacks', async () => {
  const cwd = folderWith();
  await loopscope(['timeline', '-', '--out', 'a.svg', '--width', '640'], {
    cwd,
    input: 'setTimeout(function ring() {}, 50)',
  });
  expect(readFileSync(join(cwd, 'a.svg'), 'utf8')).toMatch(/<svg [^>]*width="640".*ring.*<\/svg>/s);
});

test('a mistyped command gets a suggestion', async () => {
  expect(await loopscope(['order', 'a.js'])).toMatchObject({ code: 2, stderr: expect.stringContaining('orders?') });
});

test('export replaces files only when told to', async () => {
  const cwd = folderWith({ 'blog/index.html': 'mine' });
  const read = (name) => readFileSync(join(cwd, 'blog', name), 'utf8');
  expect((await loopscope(['export', 'blog'], { cwd })).code).toBe(2);
  expect(read('index.html')).toBe('mine');
  expect((await loopscope(['export', 'blog', '--force'], { cwd })).code).toBe(0);
  expect(read('index.html')).toContain('<ls-playground');
  for (const name of ['QuickJS', 'monaco-editor', 'lit-html', 'domino'])
    expect(read('THIRD-PARTY-NOTICES.txt')).toContain(name);
});
