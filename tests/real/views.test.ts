import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { launchPlaywright } from '../support/browsers.ts';
import { serveFolder } from '../support/server.ts';

const RACE = "setTimeout(() => console.log('timeout'));\nsetImmediate(() => console.log('immediate'));";
const fetches = (names) =>
  `for (const name of ${JSON.stringify([...names])}) fetch(name).then(() => console.log(name))`;
const BUTTON = '<button id="go" style="position: fixed; inset: 0; width: 100%">Go</button>';
const LISTENERS = `for (const n of [1, 2]) go.addEventListener('click', () => {
  queueMicrotask(() => console.log('microtask', n));
  console.log('listener', n);
});`;

let browser: Browser;
let site: Awaited<ReturnType<typeof serveFolder>>;
let page: Page;
beforeAll(async () => {
  [browser, site] = await Promise.all([launchPlaywright(), serveFolder('dist/site')]);
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    permissions: ['clipboard-read', 'clipboard-write'],
    reducedMotion: 'reduce',
  });
  page = await context.newPage();
  page.setDefaultTimeout(60_000);
  await page.goto(site.url);
  await page.waitForSelector('ls-real');
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  await page.evaluate(() => void Object.assign(window, { session: document.querySelector('ls-playground').session }));
});
afterAll(() => Promise.all([browser?.close(), site?.close()]));
beforeEach(() => page.click('[data-tab=loop]'));

const open = (source, settings = {}, origin = 'link') =>
  page.evaluate(([snippet, from]) => session.open(snippet, from), [{ source, settings }, origin]);
const textsOf = (selector) => page.locator(selector).allInnerTexts();
const shows = (selector) => expect.poll(async () => (await textsOf(selector)).join('|').replace(/\s+/g, ' '));
const output = () => expect.poll(() => page.evaluate(() => session.run?.output.map(({ text }) => text).join()));
const showTab = async (id) => {
  if (await page.locator(`[data-tab=${id}][aria-selected=true]`).count()) return;
  await page.click(`[data-tab=${id}]`);
};
async function expectAccessible(tag) {
  const { violations } = await page.evaluate(
    (own) => axe.run({ fromShadowDom: ['ls-playground', own] }, { iframes: false }),
    tag,
  );
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('code from a link runs for real only when asked, and picked code by itself', async () => {
  const source = "setTimeout(() => console.log('late', Date.now()), Math.random() * 20); [7].forEach(console.log)";
  await open(source);
  await page.waitForSelector('ls-real .start');
  expect(await page.locator('ls-real iframe').count()).toBe(0);
  await page.click('ls-real .start');
  await shows('ls-real [data-verdict]').toBe('Same order');
  await shows('ls-real td.wording').toMatch(/late \d+/);
  await expectAccessible('ls-real');
  await open("console.log('<img src=x>')", {}, 'picked');
  await shows('ls-real td').toBe('<img src=x>');
});

test.each([
  ['process.nextTick(() => {})', { host: 'node26' }, /uses Node’s process/],
  ['for (;;);', { limits: { operations: 1000 } }, /did not end/],
  ['for (const end = Date.now() + 3000; Date.now() < end; );', {}, /busy for 3 s/],
])('says why %s is not run for real', async (source, settings, why) => {
  await open(source, settings, 'picked');
  await shows('ls-real .body').toMatch(why);
  expect(await page.locator('ls-real iframe').count()).toBe(0);
});

test('a Node lesson shows what real Node printed', async () => {
  await page.click('ls-lessons .opener');
  await page.click('ls-lessons [value=next-tick]');
  await shows('ls-real .head').toMatch(/Real Node 26\.\S+.*Same order/);
});

test('an order that the model does not list comes with a report', async () => {
  // Only the real frame has a parent.
  await open("if (parent !== window) console.log('framed');\nconsole.log('done')", {}, 'picked');
  await page.click('ls-real .copy');
  await shows('ls-real [data-verdict]').toBe('Unlisted order');
  await shows('ls-real tr.first td span').toBe('done|framed');
  await shows('ls-real .copy').toBe('Copied');
  const report = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
  expect([report.real.lines, report.nearest.lines]).toEqual([['framed', 'done'], ['done']]);
});

test('a run that leaves sight is inconclusive', async () => {
  await open("console.log('start'); setTimeout(() => console.log('end'), 1500)", {}, 'picked');
  await shows('ls-real td').toBe('start');
  await page.locator('ls-real-stage').evaluate((stage) => stage.toggleAttribute('hidden'));
  await shows('ls-real .foot p').toMatch(/out of sight/);
  await shows('ls-real [data-verdict]').toBe('Inconclusive');
  await page.locator('ls-real-stage').evaluate((stage) => stage.toggleAttribute('hidden'));
});

test('twenty runs of a race are counted, and another listed order can be replayed', async () => {
  await open(fetches('abcd'), { routes: { '*': { latency: [0, 40] } } }, 'picked');
  await page.click('ls-real .many');
  await page.waitForSelector('ls-real .tally');
  await page.waitForSelector('ls-real .many', { timeout: 110_000 });
  expect((await textsOf('ls-real .tally button')).reduce((sum, text) => sum + Number.parseInt(text, 10), 0)).toBe(20);
  await page.click('ls-real .tally [data-verdict=listed]');
  await shows('ls-real .foot p').toMatch(/another order.*stand-ins/);
  const real = (await textsOf('ls-real td:last-child span')).join();
  await page.click('ls-real .replay');
  await output().toBe(real);
});

test('a real click is judged, and can be stepped through', async () => {
  await open(LISTENERS, { html: BUTTON }, 'picked');
  await shows('ls-real [data-verdict]').toBe('Same order');
  await page.frameLocator('ls-real iframe').frameLocator('iframe').locator('#go').click();
  await page.click('ls-real .replay');
  await output().toBe('listener 1,microtask 1,listener 2,microtask 2');
  await shows('ls-real [data-verdict]').toBe('Same order');
});

test('the preview is inert, and its clicks and keys become inputs that can be removed', async () => {
  const html = `<input id="field"><p id="echo"></p><img src="${site.url}/leak">
    <link rel="stylesheet" href="${site.url}/leak"><a id="away" href="${site.url}/leak">away</a>`;
  await open("field.oninput = () => { echo.textContent = 'got ' + field.value }", { html });
  await page.evaluate(() => session.seek(1e9));
  await showTab('preview');
  const preview = page.frameLocator('ls-preview iframe');
  await preview.locator('#field').click();
  await page.keyboard.type('hi');
  await expect.poll(() => preview.locator('#echo').innerText()).toBe('got hi');
  await page.locator('ls-preview .remove').nth(1).click();
  await expect.poll(() => preview.locator('#echo').innerText()).toBe('got i');
  await page.evaluate(() => session.seek(0));
  await expect.poll(() => preview.locator('#echo').innerText()).toBe('');
  await preview.locator('#away').click();
  await shows('ls-preview li:first-child').toMatch(/Click #away at 0 ms/);
  await expectAccessible('ls-preview');
  expect(site.requests).not.toContain('/leak');
});

test('a requested URL becomes a route, whose last valid form runs', async () => {
  await open(
    "fetch('/users').then(async (r) => console.log(r.status, await r.text()), (error) => console.log(error.name))",
  );
  await showTab('routes');
  await page.click('ls-routes .add:has-text("example.com/users")');
  await page.fill('ls-routes textarea', 'gone');
  await page.fill('ls-routes [name=status]', '410');
  await output().toBe('410 gone');
  await page.fill('ls-routes [name=status]', '41');
  await shows('ls-routes .problem').toMatch(/from 200 to 599/);
  await output().toBe('410 gone');
  await page.fill('ls-routes [name=status]', '200');
  await page.check('ls-routes [type=checkbox]');
  await output().toBe('TypeError');
  await expectAccessible('ls-routes');
  expect(await page.evaluate(() => session.origin)).toBe('link');
});

test('a file that the code reads can be added and removed', async () => {
  await open("require('fs').readFile('a.txt', 'utf8', (error, text) => console.log(error?.code ?? text))", {
    host: 'node26',
  });
  await showTab('files');
  await page.click('ls-files .add:has-text("a.txt")');
  await page.fill('ls-files textarea', 'hello');
  await output().toBe('hello');
  await page.click('ls-files .remove');
  await output().toBe('ENOENT');
});

test('the orders of a race are listed and replayed, with the decision where they part', async () => {
  await open(RACE, { host: 'node26' });
  await shows('ls-orders-badge .count').toBe('2 possible orders');
  await page.click('ls-orders-badge button');
  await page.locator('ls-orders .lines').nth(1).waitFor();
  const second = (await page.locator('ls-orders .lines').nth(1).locator('> span').allInnerTexts()).join();
  await page.locator('ls-orders .order').nth(1).click();
  await output().toBe(second);
  await shows('ls-orders .chosen .parting p').toMatch(/Here, .*1 ms.*In order 1, /);
  await page.waitForSelector('ls-orders .parting [aria-pressed=true]');
  await expectAccessible('ls-orders');
});

test('a wider timing window finds more orders', async () => {
  await open("setTimeout(() => setTimeout(console.log, 10, 'a'), 10); setTimeout(console.log, 40, 'b')");
  await shows('ls-orders-badge .count').toBe('1 possible order');
  await showTab('orders');
  await page.click('ls-orders summary');
  await page.fill('ls-orders [name=lateness]', '50');
  await page.keyboard.press('Enter');
  await shows('ls-orders-badge button').toMatch(/2 possible orders.*50 ms/);
});

test('a long search streams its orders, and once cancelled claims no count', async () => {
  await open(fetches('abcdefghij'));
  await showTab('orders');
  await page.locator('ls-orders .order').nth(2).waitFor();
  await page
    .locator('ls-orders .status button')
    .evaluate((button) => button.textContent === 'Cancel' && button.click());
  await shows('ls-orders-badge .count').toMatch(/^At least [\d,]+ orders$/);
  await shows('ls-orders .notice').toMatch(/cut short/);
});

test('side by side marks the first difference and names its rule', async () => {
  const timer = (n) =>
    `setTimeout(() => { console.log('timer ${n}'); Promise.resolve().then(() => console.log('then ${n}')) }, 5);`;
  await open(
    `${timer(1)}\n${timer(2)}\nfor (const end = Date.now() + 9; Date.now() < end; );`,
    { host: 'node26' },
    'picked',
  );
  await showTab('compare');
  await shows('ls-compare thead th').toBe('Node 26|Node 18|Node 10|Chromium|Your browser');
  await shows('ls-compare tr.first td span').toBe('then 1|then 1|timer 2|then 1|then 1');
  await shows('ls-difference .rule').toMatch(/^Node 10 /);
  await expectAccessible('ls-compare');
  await page.click('ls-compare [value=node10]');
  await shows('ls-compare .notes').toMatch(/same order/);
});

test('a report of the command opens, and a damaged one is named', async () => {
  const order = (lines) => ({ lines, pageText: '' });
  const model = { complete: true, window: {}, orders: [{ ...order(['a', 'b']), schedule: [], end: 'idle' }] };
  const observed = [{ ...order(['b', '<i>a</i>']), count: 3, verdict: 'unlisted', order: 0 }];
  const report = {
    ...{ format: 'loopscope-compare', version: 1, file: 'x.js', source: "console.log('a')", settings: {}, skipped: [] },
    runtimes: [{ host: 'node26', label: 'Node 26', version: '26.1', runs: 3, model, observed }],
  };
  const choose = (content) =>
    page.setInputFiles('ls-compare input', {
      name: 'x.json',
      mimeType: 'application/json',
      buffer: Buffer.from(`\ufeff${JSON.stringify(content)}`),
    });
  await showTab('compare');
  await choose({ ...report, runtimes: [{}] });
  await shows('ls-compare [role=alert]').toMatch(/x\.json is not a report.*runtimes\.0\.host/);
  await choose(report);
  await shows('ls-report summary').toMatch(/3 of 3 runs Unlisted order/);
  await shows('ls-report td span').toBe('a|b|b|<i>a</i>');
  await page.click('ls-report button');
  await output().toBe('a');
  expect(await page.evaluate(() => session.origin)).toBe('link');
});
