import axe from 'axe-core';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchPlaywright } from '../support/browsers.ts';

/** A sandboxed frame is left out, as what it throws is the snippet's own. */
function logUncaught() {
  if (origin === 'null') return;
  addEventListener('error', (event) => console.trace(event.message));
  addEventListener('unhandledrejection', (event) => console.trace(String(event.reason)));
}

/** One Chromium for the tests of a file, in which each page starts afresh. An uncaught error in one fails the test. */
export function useChromium(defaults, setUp = () => {}) {
  let browser: Browser;
  const errors = [];
  beforeAll(async () => {
    browser = await launchPlaywright();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());
  return async (url, options = {}) => {
    const context = await browser.newContext({ ...defaults, ...options });
    context.setDefaultTimeout(60_000);
    context.on('console', (message) => message.type() === 'trace' && errors.push(message.text()));
    await context.addInitScript(logUncaught);
    await context.addInitScript(setUp);
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

export async function expectAccessible(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page)).toEqual([]);
  }
}

/** What axe finds within `scope`, as the page is now. */
export async function violations(page, scope = 'html') {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const options = { iframes: false, resultTypes: ['violations'] };
  const found = await page.evaluate((given) => window.axe.run(...given), [scope, options]);
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target.flat().join(' ')}`));
}
