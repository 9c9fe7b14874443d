// Redraws the README's picture from the built site.
import { launchPlaywright } from '../tests/support/browsers.ts';
import { serveFolder } from '../tests/support/server.ts';

const [site, browser] = await Promise.all([serveFolder('dist/site'), launchPlaywright()]);
try {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 950 },
    deviceScaleFactor: 1.4,
    reducedMotion: 'reduce',
    locale: 'en',
  });
  await page.goto(site.url);
  await page.locator('ls-monaco .view-line').first().waitFor();
  await page.locator('ls-real .many').waitFor();
  await page.getByText('1 possible order').waitFor();
  // The first microtask prints, while another and a timer wait for their turns.
  for (const _ of [1, 2, 3, 4]) await page.keyboard.press('l');
  await page.locator('ls-console .printed').nth(3).waitFor();
  await page.getByRole('button', { name: 'Timeline' }).click();
  await page.locator('ls-timeline .running').first().waitFor();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1500);
  await page.screenshot({ path: 'docs/playground.png' });
} finally {
  await Promise.all([site.close(), browser.close()]);
}
