import { chromium } from 'playwright-core';
import { vi } from 'vitest';
import {
  browserNames as allBrowsers,
  type Browser,
  type BrowserName,
  findBrowser,
  isInstalled,
  launchBrowser,
} from '../../cli/real/browser.ts';

export type { BrowserName };

/** CI needs all three. Elsewhere, Firefox and WebKitGTK are tested if they are installed. */
export const browserNames = allBrowsers.filter((name) => name === 'chromium' || process.env.CI || isInstalled(name));

/** In a selector, ` >>> ` steps into a shadow root. */
export interface TestBrowser extends Browser {
  /** Waits for the element to show, then clicks its middle. */
  click(selector: string): Promise<void>;
  /** Presses a key for each character. */
  type(text: string): Promise<void>;
  /** Evaluates until the result is truthy, and returns it. */
  waitFor: Browser['evaluate'];
}

function middleOf(selector: string) {
  let element: Element | null | undefined;
  for (const part of selector.split('>>>')) {
    element = (element ? element.shadowRoot : document)?.querySelector(part);
    if (!element) return null;
  }
  element?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const box = element?.getBoundingClientRect();
  return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
}

/** For tests that run in Chromium, Firefox and WebKitGTK alike. */
export async function openBrowser(name: BrowserName): Promise<TestBrowser> {
  const browser = await launchBrowser(name);
  const waitFor = (async (fn, ...args) =>
    vi.waitUntil(() => browser.evaluate(fn, ...args), { timeout: 60_000 })) as Browser['evaluate'];
  return {
    ...browser,
    waitFor,
    async click(selector) {
      const point = await waitFor(middleOf, selector).catch((cause) => {
        throw new Error(`Nothing visible matches ${selector}`, { cause });
      });
      await browser.clickAt(point?.x ?? 0, point?.y ?? 0);
    },
    async type(text) {
      for (const character of text) await browser.press(character === '\n' ? 'Enter' : character);
    },
  };
}

/** Playwright on the system's Chromium, for tests that need no other browser. */
export function launchPlaywright() {
  return chromium.launch({ executablePath: findBrowser('chromium'), args: ['--disable-gpu', '--disable-quic'] });
}
