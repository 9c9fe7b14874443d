import { expect, test } from 'vitest';
import { encodeLink } from '../../web/share/link.ts';
import { PUZZLE, useChromium, useSites } from './support.ts';

const sites = useSites();
const open = useChromium();

test('the Embed dialog previews both forms, and the code that it copies works on another site', async () => {
  const source = `${PUZZLE}\n\nprocess.nextTick(() => console.log(1 < 2 && 'tick'));`;
  const lines = ['start', 'end', 'tick', 'promise', 'timer'];
  const page = await open(`${sites.root}/#${await encodeLink({ source, settings: { host: 'node' }, step: 999 })}`, {
    viewport: { width: 1366, height: 768 },
    hasTouch: true,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const shows = (scope) =>
    expect.poll(() => scope.locator('loop-scope .printed .text').allTextContents()).toEqual(lines);
  async function copy() {
    await page.getByRole('button', { name: 'Copy', exact: true }).click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  }
  await page.locator('ls-console .printed').nth(4).waitFor();
  await page.getByRole('button', { name: 'Embed' }).click();
  await page.getByLabel('Start at this step').check();
  await page.getByLabel('Allow edits').uncheck();
  await shows(page);
  const element = await copy();
  await page.getByRole('button', { name: 'Iframe' }).click();
  await shows(page.frameLocator('ls-embed-composer iframe'));
  const frame = await copy();

  // The page has the script already, so this also shows that a second tag does no harm.
  const blog = await open((await sites.page(element.replace('embed.js', 'embed.js?again'))).url);
  await shows(blog);
  expect(await blog.getByRole('button', { name: 'Edit' }).count()).toBe(0);
  const scriptless = await sites.page(frame, {
    'content-security-policy': `default-src 'none'; frame-src ${sites.ours.url}`,
  });
  await shows((await open(scriptless.url)).frameLocator('iframe'));
});

test('an iframe address that was cut short says so', async () => {
  const page = await open(`${sites.root}/embed.html#${(await encodeLink({ source: PUZZLE })).slice(0, -9)}`);
  expect(await page.getByRole('alert').textContent()).toContain('damaged');
});
