import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { browserNames, openBrowser, type TestBrowser } from '../support/browsers.ts';
import { serveFolder } from '../support/server.ts';

const PAGE_ONLY = `const note = (text) => { document.body.innerText += text + '\\n'; };
note('begin');
for (const since of [0, 10, 20]) {
  setTimeout(() => note('timer ' + since), 0);
  fetch('https://api.example.com/users?since=' + since).then((response) => response.json()).then(([{ login }]) => note(login));
}`;
const PUZZLE = `console.log('first');
setTimeout(() => console.log('timer'), 0);
new Promise((resolve) => resolve('promise')).then((value) => console.log(value)).catch(console.error);
console.log('last');`;
const TWO_CLICKS = `const bell = document.querySelector('.bell');
for (const n of [1, 2]) bell.addEventListener('click', () => {
  console.log('listener ' + n);
  queueMicrotask(() => console.log('microtask ' + n));
});
bell.click();`;

/** Replaces the code as typing does. */
function type(source) {
  const { session } = document.querySelector('ls-playground');
  session.edit(source, { html: undefined, inputs: undefined });
}

function read() {
  const { session, shadowRoot } = document.querySelector('ls-playground');
  const real = shadowRoot.querySelector('ls-real')?.shadowRoot;
  if (!session.state || session.busy) return {};
  return {
    output: session.run.output.map(({ text }) => text).join(),
    printed: session.state.printed,
    pageText: session.run.pageText,
    orders: shadowRoot.querySelector('ls-orders-badge')?.shadowRoot?.querySelector('.count')?.textContent.trim(),
    verdict: real?.querySelector('.head [data-verdict]')?.dataset.verdict,
    real: [...(real?.querySelectorAll('td:last-child span') ?? [])].map((line) => line.textContent).join(),
  };
}

/** The first element of a page is near its corner. */
function cornerOfPreview() {
  const preview = document.querySelector('ls-playground').shadowRoot.querySelector('ls-preview');
  const box = preview?.port && preview.shadowRoot.querySelector('iframe').getBoundingClientRect();
  return box?.width && { x: box.x + 20, y: box.y + 18 };
}

describe.each(browserNames)('the playground beside %s', (name) => {
  let site: Awaited<ReturnType<typeof serveFolder>>;
  let browser: TestBrowser;
  const seen = () => expect.poll(() => browser.evaluate(read), { timeout: 60_000 });
  beforeAll(async () => {
    [site, browser] = await Promise.all([serveFolder('dist/site'), openBrowser(name)]);
    await browser.setViewport(1366, 768);
    await browser.open(`${site.url}/`);
    await browser.waitFor(() => document.querySelector('ls-playground')?.session?.run && true);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  test('agrees on timers and promises', async () => {
    await browser.evaluate(type, PUZZLE);
    const lines = 'first,last,promise,timer';
    await seen().toMatchObject({ output: lines, real: lines, verdict: 'usual', orders: '1 possible order' });
  });

  test('judges a race that prints only to the page', async () => {
    await browser.evaluate(type, PAGE_ONLY);
    await seen().toMatchObject({
      pageText: 'begin\ntimer 0\ntimer 10\ntimer 20\nuser1\nuser11\nuser21',
      // WebKit throttles a sandboxed frame's timers, so that a response can beat them.
      verdict: expect.stringMatching(name === 'chromium' ? /^(usual|listed)$/ : /^(usual|listed|inconclusive)$/),
    });
  });

  test("offers a missing element, and plays the user's click on it beside the script's", async () => {
    await browser.evaluate(type, TWO_CLICKS);
    await seen().toMatchObject({ output: expect.stringContaining('Uncaught TypeError') });
    await browser.click('ls-playground >>> ls-problems >>> button');
    const scripted = 'listener 1,listener 2,microtask 1,microtask 2';
    await seen().toMatchObject({ output: scripted, real: scripted, verdict: 'usual' });
    await browser.evaluate(() => void document.querySelector('ls-playground').session.set({ speed: 64 }));
    const { x, y } = await browser.waitFor(cornerOfPreview);
    await browser.clickAt(x, y);
    await seen().toMatchObject({ output: `${scripted},listener 1,microtask 1,listener 2,microtask 2`, printed: 8 });
  });
});
