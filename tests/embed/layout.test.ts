import { expect, test } from 'vitest';
import { violations } from '../page/chromium.ts';
import { useChromium, useSites } from './support.ts';

const sites = useSites();
const open = useChromium();

test.each([
  ['a light column', { viewport: { width: 900, height: 800 } }],
  ['a dark phone', { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, colorScheme: 'dark' }],
])('the article in %s: nothing moves or spills, and axe finds nothing', async (_, options) => {
  const page = await open((await sites.article()).url, { ...options, reducedMotion: 'reduce' });
  const heights = () => page.locator('loop-scope').evaluateAll((all) => all.map((one) => one.offsetHeight));
  const before = await heights();
  for (const element of await page.locator('loop-scope').all()) {
    await element.evaluate((one) => one.load().then(() => one.seek(one.steps >> 1)));
  }
  for (const late of ['ls-compare td', 'ls-timeline rect', 'ls-ring li', 'ls-predict textarea']) {
    await page.locator(late).first().waitFor({ state: 'attached' });
  }
  expect(await heights()).toEqual(before);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(options.viewport.width);
  // The shell's plain text sets the height, so the live code must wrap just as that does.
  const clipped = await page
    .locator('ls-code')
    .evaluateAll((all) => all.filter((one) => one.scrollHeight > one.clientHeight + 1).length);
  expect(clipped).toBe(0);

  expect(await violations(page, 'main')).toEqual([]);
});
