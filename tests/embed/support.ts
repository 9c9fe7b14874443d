import { readFileSync } from 'node:fs';
import { afterAll, beforeAll } from 'vitest';
import { useChromium as useAnyChromium } from '../page/chromium.ts';
import { openBrowser } from '../support/browsers.ts';
import { serveFolder } from '../support/server.ts';

export const PUZZLE = `console.log('start');
setTimeout(() => console.log('timer'));
Promise.resolve().then(() => console.log('promise'));
console.log('end');`;
export const PUZZLE_OUTPUT = ['start', 'end', 'promise', 'timer'];

export const embed = (source = PUZZLE, attributes = '') =>
  `<loop-scope ${attributes}><pre><code>${source.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</code></pre></loop-scope>`;

const documentOf = (root, body) =>
  `<!doctype html><html lang="en"><title>Blog</title><script type="module" src="${root}/embed.js"></script><main>${body}</main>`;

/** Our built files under a sub-path of one origin, and the pages that embed them on others. */
export function useSites() {
  const blogs = [];
  async function serve(folder, html, headers = {}) {
    const blog = await serveFolder(folder, { pages: { '/': html }, headers });
    blogs.push(blog);
    return blog;
  }
  const sites = {
    ours: undefined,
    root: '',
    page: (body, headers) => serve('examples/article', documentOf(sites.root, body), headers),
    /** A page that is served with our files, from one origin. */
    own: (body, headers) => serve('dist/site', documentOf('.', body), headers),
    article: () =>
      serve(
        'examples/article',
        readFileSync('examples/article/index.html', 'utf8').replace('../../dist/site', sites.root),
      ),
  };
  beforeAll(async () => {
    sites.ours = await serveFolder('dist/site', { base: '/ls', headers: { 'access-control-allow-origin': '*' } });
    sites.root = `${sites.ours.url}/ls`;
  });
  afterAll(() => Promise.all([sites.ours, ...blogs].map((site) => site.close())));
  return sites;
}

/** Runs in the page: `deep(root, selector)` finds elements through shadow roots, and `errors` lists uncaught ones. */
function installHelpers() {
  const below = (node) =>
    [...(node.shadowRoot?.children ?? []), ...node.children].flatMap((one) => [one, ...below(one)]);
  window.deep = (root, selector = '*') => below(root).filter((element) => element.matches(selector));
  window.printed = (root) => deep(root, '.printed .text').map((line) => line.textContent);
  window.errors = [];
  addEventListener('error', (event) => errors.push(event.message));
  addEventListener('securitypolicyviolation', (event) => errors.push(`${event.violatedDirective} ${event.blockedURI}`));
  addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
}

/** One of the three browsers, for the tests of a `describe`. */
export function useBrowser(name) {
  const browser = {
    async visit(url) {
      await browser.open(url);
      await browser.evaluate(installHelpers);
    },
  };
  beforeAll(async () => {
    Object.assign(browser, await openBrowser(name));
    await browser.setViewport(1000, 700);
  });
  afterAll(() => browser.close());
  return browser;
}

export const useChromium = () => useAnyChromium({ viewport: { width: 720, height: 800 } }, installHelpers);
