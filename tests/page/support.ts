import axe from 'axe-core';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { encodeLink } from '../../web/share/link.ts';
import { launchPlaywright } from '../support/browsers.ts';
import { serveFolder } from '../support/server.ts';
import { settled } from './actions.ts';

export * from './actions.ts';

/** The built playground in Chromium, for the tests of one file. An uncaught error in the page fails the test. */
export function usePlayground() {
  let site: Awaited<ReturnType<typeof serveFolder>>;
  let browser: Browser;
  let errors = [];
  beforeAll(async () => {
    [site, browser] = await Promise.all([serveFolder('dist/site', { base: '/sub' }), launchPlaywright()]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const seen = errors;
    errors = [];
    expect(seen).toEqual([]);
  });
  afterAll(() => Promise.all([site.close(), browser.close()]));

  /** `hasTouch` spares a test Monaco, which is slow to load. */
  return async function open(shared, options = {}) {
    const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, hasTouch: true, ...options });
    context.setDefaultTimeout(60_000);
    context.on('weberror', (error) => errors.push(String(error.error())));
    const page = await context.newPage();
    await page.goto(`${site.url}/sub/${shared ? `#${await encodeLink(shared)}` : ''}`);
    await settled(page);
    return page;
  };
}

/** Polls the texts of what matches a selector. */
export const texts = (page, selector) =>
  expect.poll(async () => (await page.locator(selector).allTextContents()).map((text) => text.trim()));
export const printed = (page) => texts(page, 'ls-console .printed .text');
export const output = (page) => texts(page, 'ls-console .text');
export const sentence = (page) => expect.poll(() => page.locator('ls-narration p').textContent());
export const notices = (page) => expect.poll(() => page.locator('ls-problems [role=status]').innerText());

export async function violations(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(() => window.axe.run({ iframes: false, resultTypes: ['violations'] }));
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target.flat().join(' ')}`));
}
