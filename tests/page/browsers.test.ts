import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { encodeLink } from '../../web/share/link.ts';
import { browserNames, openBrowser, type TestBrowser } from '../support/browsers.ts';
import { serveFolder } from '../support/server.ts';

const NESTED = `function inner() {
  console.log('b');
}
function outer() {
  console.log('a');
  inner();
}
outer();`;

/** What the reader sees, or nothing while the page is catching up. */
async function readPage() {
  const page = document.querySelector('ls-playground');
  const { session } = page ?? {};
  if (!session?.state || session.busy || session.state.step !== session.step) return null;
  await new Promise((resolve) => setTimeout(resolve));
  const find = (...path) =>
    path.reduce((hosts, part) => hosts.flatMap((host) => [...(host.shadowRoot?.querySelectorAll(part) ?? [])]), [page]);
  const texts = (...path) => find(...path).map((element) => element.textContent.trim());
  const { scrollWidth, scrollHeight } = document.documentElement;
  return {
    step: session.step,
    atEnd: session.atEnd,
    source: session.source,
    host: find('ls-host-picker', 'select')[0].value,
    stack: texts('ls-machine', 'ls-stack', '.frame .mono').reverse().join(' > '),
    queued: texts('ls-machine', 'ls-queues', 'li .chip .mono'),
    waiting: texts('ls-machine', 'ls-waiting', 'li .chip .mono'),
    printed: texts('ls-console', '.printed .text'),
    output: texts('ls-console', '.text'),
    problems: texts('ls-problems', '.notice p').join(' '),
    monaco: find('ls-editor', 'ls-monaco', '.view-line').length > 0,
    marked: find('ls-editor', 'ls-monaco', '.running').length > 0,
    errorMarked: find('ls-editor', 'ls-monaco', '.error').length > 0,
    scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
  };
}

describe.each(browserNames)('the playground in %s', (name) => {
  let site: Awaited<ReturnType<typeof serveFolder>>;
  let browser: TestBrowser;
  beforeAll(async () => {
    [site, browser] = await Promise.all([serveFolder('dist/site'), openBrowser(name)]);
    await browser.setViewport(1366, 768);
    await browser.open(`${site.url}/`);
  });
  afterAll(() => Promise.all([site.close(), browser.close()]));

  const read = () => browser.waitFor(readPage);
  const sees = (expected) => expect.poll(read).toMatchObject(expected);
  const control = (button) => browser.click(`ls-playground >>> ls-controls >>> .${button}`);
  async function follow(shared) {
    await browser.evaluate((fragment) => location.assign(`#${fragment}`), await encodeLink(shared));
    await sees({ source: shared.source });
  }

  test('opens on an example, on the host of this browser, and fits the screen', async () => {
    await sees({ host: name, monaco: true, scrolls: false, printed: [] });
    for (const _ of 'abc') await browser.press('l');
    await sees({
      printed: ['order placed', 'cooking', 'next, please'],
      queued: ['then', 'await'],
      waiting: ['setTimeout'],
      marked: true,
    });
    await control('last');
    await sees({
      printed: ['order placed', 'cooking', 'next, please', 'confirmed', 'cooked', 'delivered'],
      queued: [],
    });
  });

  test('steps through the same stacks forwards and backwards', async () => {
    await follow({ source: NESTED });
    const walk = async (key, direction, done) => {
      let seen = await read();
      const stacks = [seen.stack];
      while (!done(seen)) {
        const step = seen.step + direction;
        await browser.press(key);
        do seen = await read();
        while (seen.step !== step);
        if (seen.stack !== stacks.at(-1)) stacks.push(seen.stack);
      }
      return stacks;
    };
    const forwards = await walk('ArrowRight', 1, ({ atEnd }) => atEnd);
    expect(forwards.map((stack) => stack.replace('(script)', 'main'))).toEqual([
      '',
      'main',
      'main > outer',
      'main > outer > console.log',
      'main > outer',
      'main > outer > inner',
      'main > outer > inner > console.log',
      'main > outer > inner',
      'main > outer',
      'main',
      '',
    ]);
    expect(await walk('ArrowLeft', -1, ({ step }) => step === 0)).toEqual(forwards.toReversed());
  });

  test('a timer waits in the host, in no queue', async () => {
    await follow({ source: "setTimeout(() => {}, 100);\nconsole.log('set');" });
    await browser.press('l');
    await sees({ printed: ['set'], waiting: ['setTimeout'], queued: [] });
  });

  test('deep recursion can be caught, and an endless loop ends with a message', async () => {
    const recursion =
      'let n = 0;\nconst f = () => { n++; f(); };\ntry { f(); } catch (e) { console.log(e.name, n >= 1000); }';
    await follow({ source: `${recursion}\nfor (;;) {}`, settings: { limits: { operations: 200_000 } } });
    await sees({ output: ['RangeError true'], problems: expect.stringContaining('never gives the stack back') });
  });

  test('reruns as the reader types, marks a syntax error, and keeps the text over a reload', async () => {
    await follow({ source: '' });
    await browser.click('ls-playground >>> ls-editor >>> ls-monaco');
    await browser.type('alert(6/2)');
    await sees({ output: ['3'] });
    await browser.type(';\nx = = 1');
    const broken = {
      source: 'alert(6/2);\nx = = 1',
      problems: expect.stringContaining('Line 2, column 5'),
      errorMarked: true,
    };
    await sees(broken);
    await browser.open(`${site.url}/?again`);
    await sees(broken);
  });
});
