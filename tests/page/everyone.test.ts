import { expect, test } from 'vitest';
import { WELCOME } from '../../web/playground/welcome.ts';
import {
  button,
  expectAccessible,
  output,
  paste,
  sentence,
  settled,
  texts,
  usePlayground,
  violations,
} from './support.ts';

const open = usePlayground();

test('axe finds nothing in either theme, and the choice of theme lasts', async () => {
  const source = `${WELCOME}console.warn('late');\nconsole.error('lost');\nindexedDB.open('a');`;
  const page = await open({ source, step: 35 }, { hasTouch: false, reducedMotion: 'reduce' });
  const background = () => page.locator('ls-playground').evaluate((root) => getComputedStyle(root).backgroundColor);
  await page.locator('ls-monaco .running').first().waitFor();
  expect(await violations(page)).toEqual([]);
  const light = await background();
  await button(page, 'Language, theme and keys').click();
  await button(page, 'Dark').click();
  expect(await violations(page)).toEqual([]);
  await page.reload();
  await settled(page);
  expect(await background()).not.toBe(light);
});

test('a crowded Node run fits the screen, and axe finds nothing in it, its orders or its comparison', async () => {
  const source = `for (const n of [1, 2, 3, 4, 5, 6]) process.nextTick(() => queueMicrotask(() => {}));
setTimeout(() => console.log('timer'));
setImmediate(() => console.log('immediate'));
require('fs').stat(__filename, () => {});
console.log('end');`;
  const page = await open({ source, settings: { host: 'node' } }, { reducedMotion: 'reduce' });
  await page.keyboard.press('l');
  await page.locator('ls-orders-badge button').click();
  await button(page, 'Timeline').click();
  await page.locator('ls-orders .order').first().waitFor();
  await page.locator('ls-timeline .running').first().waitFor();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
  await page.getByRole('tab', { name: 'Side by side' }).click();
  await page.locator('ls-compare td.mono').first().waitFor();
  await expectAccessible(page);
});

test('at 360 px it works by touch, with no Monaco and no sideways scroll', async () => {
  const page = await open(undefined, {
    viewport: { width: 360, height: 740 },
    isMobile: true,
    reducedMotion: 'reduce',
  });
  await paste(page, "setImmediate(() => console.log('🙂 b'));\nconsole.log('한글 a');");
  await output(page).toEqual(['한글 a', '🙂 b']);
  await page.getByLabel('Size of a step').selectOption('output');
  await button(page, 'Step forward').tap();
  await sentence(page).toBe('한글 a is printed.');
  await expect
    .poll(async () => (await page.locator('ls-code .running').allTextContents()).join(''))
    .toBe("console.log('한글 a')");
  expect(await page.locator('ls-narration p').getAttribute('aria-live')).toBe('polite');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await page.locator('ls-monaco').count()).toBe(0);
  expect(await violations(page)).toEqual([]);

  // What opens far below is brought into view, clear of the controls.
  await button(page, 'Timeline').tap();
  const [chart, footer] = await Promise.all(
    ['.card.timeline', 'footer'].map((part) => page.locator(part).boundingBox()),
  );
  expect(chart.y).toBeGreaterThan(0);
  expect(chart.y).toBeLessThan(footer.y - 100);
});

test("the page speaks the reader's language, until they pick another", async () => {
  const page = await open(undefined, { locale: 'ru-RU' });
  await texts(page, 'ls-stack h2').toEqual([expect.stringMatching(/^Стек/)]);
  await page.locator('ls-settings .opener').click();
  await button(page, '한국어').click();
  await sentence(page).toMatch(/\p{Script=Hangul}/u);
  await page.reload();
  await expect.poll(() => page.locator('html').getAttribute('lang')).toBe('ko');
});
