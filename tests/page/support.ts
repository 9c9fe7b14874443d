import { afterAll, beforeAll, expect } from 'vitest';
import { encodeLink } from '../../web/share/link.ts';
import { serveFolder } from '../support/server.ts';
import { settled } from './actions.ts';
import { useChromium } from './chromium.ts';

export * from './actions.ts';
export { expectAccessible, violations } from './chromium.ts';

/** The built playground under a sub-path, in Chromium. `hasTouch` spares a test Monaco, which is slow to load. */
export function usePlayground() {
  const visit = useChromium({ viewport: { width: 1366, height: 768 }, hasTouch: true });
  let site: Awaited<ReturnType<typeof serveFolder>>;
  beforeAll(async () => {
    site = await serveFolder('dist/site', { base: '/sub' });
  });
  afterAll(() => site.close());
  return async function open(shared, options) {
    const page = await visit(`${site.url}/sub/${shared ? `#${await encodeLink(shared)}` : ''}`, options);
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
