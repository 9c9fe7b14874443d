import { expect, test } from 'vitest';
import { encodeLink } from '../../web/share/link.ts';
import { button, editor, output, paste, printed, settled, texts, usePlayground } from './support.ts';

const open = usePlayground();
const reload = async (page) => {
  await page.reload();
  await settled(page);
};
const code = (page) => expect.poll(() => editor(page).inputValue());

test('a copied link opens the same code, host and step', async () => {
  const page = await open(undefined, { permissions: ['clipboard-read', 'clipboard-write'] });
  await paste(page, "console.log('하나');\nconsole.log('二');");
  await page.getByLabel('Run on').selectOption('node26');
  await settled(page);
  await page.locator('ls-console .line').first().click();
  await button(page, 'Share').click();
  await button(page, 'Copy').click();
  await button(page, 'Copied').waitFor();
  const other = await page.context().newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await printed(other).toEqual(['하나']);
  await output(other).toEqual(['하나', '二']);
  expect(await other.getByLabel('Run on').inputValue()).toBe('node26');
});

test('a draft survives a reload, a link, an edit of that link and a damaged link', async () => {
  const page = await open();
  const home = page.url();
  const link = await encodeLink({ source: 'theirs' });
  await paste(page, 'mine');
  await reload(page);
  await code(page).toBe('mine');

  await page.goto(`${home}#${link}`);
  await code(page).toBe('theirs');
  await reload(page);
  await code(page).toBe('theirs');
  await paste(page, 'theirs, edited');
  await reload(page);
  await code(page).toBe('theirs, edited');
  await button(page, 'Drafts').click();
  await texts(page, 'ls-drafts .draft .mono').toEqual(['theirs, edited', 'mine']);
  await page.locator('ls-drafts .draft').last().click();
  await code(page).toBe('mine');

  await page.goto(`${home}#${link.slice(0, -4)}`);
  await texts(page, '.alert').toEqual([expect.stringContaining('This link is damaged')]);
  await code(page).toBe('mine');
});

test('two tabs that edit one draft both keep their text', async () => {
  const first = await open();
  await paste(first, 'shared');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await code(second).toBe('shared');
  await paste(second, 'second');
  await paste(first, 'first');
  await button(first, 'Drafts').click();
  await texts(first, 'ls-drafts .draft .mono').toEqual(['first', 'second']);
});

test('a draft as version 0.1 stored it opens whole', async () => {
  const page = await open();
  // Never change this text: it is what readers' browsers hold.
  const stored = `{"key":"draft:mxk1a2b3c4d5","saved":1799000000000,"source":"console.log(require('fs').readFileSync('a.txt', 'utf8'));","settings":{"host":"node20","module":false,"files":{"a.txt":"하나"}}}`;
  await page.evaluate((text) => localStorage.setItem('loopscope:draft:mxk1a2b3c4d5', text), stored);
  await reload(page);
  await code(page).toBe(JSON.parse(stored).source);
  await output(page).toEqual(['하나']);
  expect(await page.getByLabel('Run on').inputValue()).toBe('node20');
});
