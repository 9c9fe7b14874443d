// Redraws the README's picture from the built site.
import { launchPlaywright } from '../tests/support/browsers.ts';
import { serveFolder } from '../tests/support/server.ts';

const [site, browser] = await Promise.all([serveFolder('dist/site'), launchPlaywright()]);
try {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    deviceScaleFactor: 1.5,
    reducedMotion: 'reduce',
    locale: 'en',
  });
  await page.goto(site.url);
  await page.locator('ls-monaco .view-line').first().waitFor();
  // The last line of the script: two microtasks and a timer are waiting for it to end.
  await page.locator('ls-console .line').nth(2).waitFor();
  for (const _ of [1, 2, 3]) await page.keyboard.press('l');
  await page.locator('ls-console .printed').nth(2).waitFor();
  await page.locator('ls-monaco .running').first().waitFor();
  await page.waitForTimeout(3000);
  await page.screenshot({ path: 'docs/screenshot.png' });
} finally {
  await Promise.all([site.close(), browser.close()]);
}
