import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';
import { highestLimits } from '../../wasm-bindings/limits.ts';
import { execute } from '../support/command.ts';

const read = (page) => readFileSync(page, 'utf8');
const pages = ['README.md', ...readdirSync('docs').map((file) => join('docs', file))].filter((file) =>
  file.endsWith('.md'),
);
const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('the links of %s lead somewhere', (page) => {
  const broken = [
    ...read(page)
      .replace(/```.*?```/gs, '')
      .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
  ].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.each(['README.md', 'docs/api.md'])('the example in %s prints what its comments say', async (page) => {
  const [, code] = /```js\n(import \{ createEngine.*?)```/s.exec(read(page));
  const { stdout } = await execute(process.execPath, ['--input-type=module'], { input: code });
  expect(stdout.trim().split('\n')).toEqual([...code.matchAll(/; \/\/ (.*)/g)].map(([, printed]) => printed));
});

test('the page on limits gives the figures that the engine uses', async () => {
  const UNITS = { MB: 2 ** 20, day: 86_400_000, days: 86_400_000 };
  const amount = (cell) => Number.parseInt(cell.replaceAll(',', ''), 10) * (UNITS[cell.split(' ')[1]] ?? 1);
  const rows = [...read('docs/limits.md').matchAll(/^\| `(\w+)` +\| (.*?) +\| (.*?) +\|/gm)];
  const column = (index) => Object.fromEntries(rows.map((row) => [row[1], amount(row[index])]));
  expect({ ...column(2), loopTurns: 1000 }).toEqual((await createEngine()).defaults.limits);
  expect(highestLimits).toMatchObject(column(3));
});
