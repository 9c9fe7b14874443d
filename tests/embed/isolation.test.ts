import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { attributesFromSettings } from '../../web/embed/attributes.ts';
import { elementCode } from '../../web/embed/snippets.ts';
import { browserNames } from '../support/browsers.ts';
import { serveFolder } from '../support/server.ts';
import { useBrowser, useSites } from './support.ts';

const sites = useSites();
/** A server of this test's own that no snippet may reach. */
let outside: Awaited<ReturnType<typeof serveFolder>>;
beforeAll(async () => {
  outside = await serveFolder('examples/article');
});
afterAll(() => outside.close());

const SECRET = 'owned-by-the-host';

/** Run in the simulation and then for real. Each attempt prints what it got, or that it was refused. */
const attempts = (url, last) => `const attempts = {
  page: () => top.document.getElementById('secret').textContent,
  parent: () => parent.parent.document.body.append('defaced'),
  cookie: () => document.cookie,
  storage: () => localStorage.getItem('secret'),
  bakes: () => { document.cookie = 'planted=1'; },
  writes: () => { localStorage.setItem('planted', '1'); },
  fetch: () => { fetch('${url}/fetch').catch(() => {}); },
  image: () => { document.createElement('img').src = '${url}/image'; },
  window: () => { open('${url}/window'); },
  top: () => { top.location = '${url}/top'; },
};
// The simulation stops at an API that it does not model, so it is given only those that it does.
const real = typeof top === 'object' && top !== self;
for (const [name, attempt] of Object.entries(attempts)) {
  if (!real && !['storage', 'writes', 'fetch', 'image'].includes(name)) continue;
  try { console.log(name, attempt()); } catch { console.log(name, 'refused'); }
}
console.log(real ? 'real' : 'simulated', 'done');
if (real) setTimeout(() => { ${last} }, 50);`;

const markup = (
  url,
) => `<p>Hello</p><img src="${url}/img"><script>try { top.document.title = 'defaced' } catch {}</script>
<link rel="stylesheet" href="${url}/link"><style>p { background: url(${url}/css) }</style>
<iframe src="${url}/frame"></iframe><meta http-equiv="refresh" content="0;url=${url}/refresh">`;

describe.each(browserNames)('%s', (name) => {
  const browser = useBrowser(name);
  const extras = 'loop-scope >>> ls-embed >>> ls-embed-extras >>> ';
  const shownText = () =>
    browser.evaluate(() => deep(document.body, 'td span, .text.mono').map((one) => one.textContent.trim()));

  async function show(source, attributes) {
    const blog = await sites.page(`<p id="secret">${SECRET}</p>${elementCode(`${sites.root}/`, source, attributes)}`, {
      'set-cookie': `secret=${SECRET}`,
    });
    await browser.visit(blog.url);
    await browser.evaluate((secret) => localStorage.setItem('secret', secret), SECRET);
    await browser.evaluate(() => document.querySelector('loop-scope').load());
    return blog;
  }

  test('a snippet and its markup reach neither the page nor the network, simulated or for real', async () => {
    const { url } = outside;
    const blog = await show(attempts(url, `location = '${url}/own-frame'`), {
      ...attributesFromSettings({ html: markup(url) }),
      panels: 'console preview real',
      step: 'end',
    });
    await expect.poll(shownText).toContain('simulated done');
    await browser.waitFor(() => !!deep(document.body, 'ls-preview')[0]?.port);
    await browser.click(`${extras}[data-tab=real]`);
    await browser.waitFor(() => deep(document.body, '.start').length);
    expect(await browser.evaluate(() => deep(document.body, 'ls-real iframe, ls-real-stage').length)).toBe(0);
    await browser.click(`${extras}ls-real >>> .start`);
    await expect.poll(shownText).toContain('real done');
    await browser.waitFor(() => deep(document.body, '.many').length);

    const text = await shownText();
    expect(text).toEqual(expect.arrayContaining(['real done', 'page refused', 'parent refused']));
    expect(text.join()).not.toContain(SECRET);
    const host = await browser.evaluate(() => ({
      url: location.origin,
      title: document.title,
      last: document.body.lastChild.nodeName,
      cookie: document.cookie,
      storage: Object.keys(localStorage),
    }));
    expect(host).toEqual({
      url: blog.url,
      title: 'Blog',
      last: 'MAIN',
      cookie: `secret=${SECRET}`,
      storage: ['secret'],
    });
    // A request that is made after all of the snippet's shows that the server was listening, and has heard them out.
    await browser.evaluate((url) => fetch(`${url}/control`, { mode: 'no-cors' }).then(() => true), url);
    expect(outside.requests.splice(0)).toEqual(['/control']);
  });

  test('HTML in output, names and errors stays text', async () => {
    const html = `<img src="${outside.url}/x" onerror="document.title=1"><marquee>`;
    const source = `const html = ${JSON.stringify(html)};
const named = { [html]() { console.log(html); throw new Error(html); } }[html];
Promise.resolve(html).then(console.log);
setTimeout(named);`;
    await show(source, { host: 'node', panels: 'stack queues console timeline' });
    await browser.waitFor(() => deep(document.body, 'rect').length);
    const made = await browser.evaluate(async () => {
      const element = document.querySelector('loop-scope');
      const found = [];
      for (let step = 0; step < element.steps; step++) {
        await element.seek(step);
        await new Promise((resolve) => setTimeout(resolve));
        found.push(...deep(document.body, 'img, marquee').map((one) => one.outerHTML));
      }
      return found;
    });
    expect(made).toEqual([]);
    expect((await shownText()).filter((line) => line.includes(html))).toHaveLength(3);
    expect(outside.requests).toEqual([]);
  });
});
