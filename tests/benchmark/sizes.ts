import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchPlaywright } from '../support/browsers.ts';
import { serveFolder } from '../support/server.ts';
import { row } from './measure.ts';

/** In bytes of gzip. */
export const SIZE_BUDGETS = { beforeNear: 10_000, stepping: 340_000, steppingGoal: 296_000 };

export interface Download {
  /** Bytes of gzip, at level 9. */
  total: number;
  /** One for each request that reached the server, the largest first. */
  files: { path: string; bytes: number }[];
}

export interface EmbedSizes {
  /** While the page's only embed is far below the viewport. */
  beforeNear: Download;
  /** All that, and what it takes to scroll to the embed and press "Step forward" to the end. */
  stepping: Download;
  /** What the embed's console showed by then. */
  printed: string[];
}

const SNIPPET = `console.log('start');
setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('promise'));
console.log('end');`;

function weigh(site: string, requests: string[]): Download {
  const files = requests
    .map((path) => ({ path, bytes: gzipSync(readFileSync(join(site, path)), { level: 9 }).length }))
    .sort((a, b) => b.bytes - a.bytes);
  return { total: files.reduce((sum, { bytes }) => sum + bytes, 0), files };
}

/** Weighs what Chromium, with an empty cache, asks of the built site for an article on another origin. */
export async function measureEmbedSizes(site = 'dist/site'): Promise<EmbedSizes> {
  const ours = await serveFolder(site, { headers: { 'access-control-allow-origin': '*' } });
  const article = `<!doctype html><script type="module" src="${ours.url}/embed.js"></script>
    <div style="height: 300vh"></div><loop-scope><pre><code>${SNIPPET}</code></pre></loop-scope>`;
  const blog = await serveFolder(site, { pages: { '/': article } });
  const browser = await launchPlaywright();
  try {
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    page.setDefaultTimeout(120_000);
    await page.goto(blog.url, { waitUntil: 'networkidle' });
    const beforeNear = weigh(site, ours.requests);

    await page.locator('loop-scope').scrollIntoViewIfNeeded();
    await page.locator('ls-narration').waitFor();
    const forward = page.getByRole('button', { name: 'Step forward' });
    await forward.focus();
    for (let left = Number(await page.getByRole('slider').getAttribute('max')); left > 0; left--) {
      await page.keyboard.press('Enter');
    }
    await forward.and(page.locator('[aria-disabled=true]')).waitFor();
    const lines = page.locator('ls-console .printed .text');
    await lines.nth(3).waitFor();
    return { beforeNear, stepping: weigh(site, ours.requests), printed: await lines.allTextContents() };
  } finally {
    await Promise.all([browser.close(), ours.close(), blog.close()]);
  }
}

export async function* downloads() {
  const sizes = await measureEmbedSizes();
  const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
  for (const [measure, key] of [
    ['Gzip before an embed is near', 'beforeNear'],
    ['Gzip in all, to step through a timer-and-promise snippet', 'stepping'],
  ] as const) {
    const { total, files } = sizes[key];
    const detail = files.map(({ bytes }) => kilobytes(bytes)).join(', ');
    yield row(measure, kilobytes(total), detail, `≤ ${SIZE_BUDGETS[key] / 1000} kB`, total <= SIZE_BUDGETS[key]);
  }
}
