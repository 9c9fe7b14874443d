import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { frameCode, frameUrl } from '../../web/embed/snippets.ts';
import { browserNames } from '../support/browsers.ts';
import { embed, PUZZLE, PUZZLE_OUTPUT, useBrowser, useSites } from './support.ts';

const sites = useSites();

const ARTICLE = {
  stack: ['weigh flour', 'bake'],
  timer: ['script starts', 'script ends', 'promise', 'timer'],
  drain: ['wipe', 'dry', 'customer'],
  await: ['mix', 'knead', 'sweep', 'shape'],
  late: ['done counting', 'timer, at last'],
  click: ['first listener', 'second listener', 'microtask'],
  fetch: ['tea break', '3 sacks'],
  phases: ['script', 'tick', 'promise', 'immediate'],
  versions: ['first timer', 'promise', 'second timer'],
  russian: ['тесто', 'печь горит', 'хлеб готов'],
};

/** The policies are read from the manual, so that what it tells authors is what is tested. */
const [crossOriginPolicy, sameOriginPolicy] = [
  ...readFileSync('docs/embedding.md', 'utf8').matchAll(/```http\nContent-Security-Policy:([^`]*)```/g),
].map(([, policy]) => policy.replace(/\s+/g, ' ').trim());

/** Where everything of the article's own is, and how it looks. */
function pageLayout() {
  return [...document.querySelectorAll('main *:not(loop-scope *)')].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { font, color } = getComputedStyle(element);
    return [element.localName, font, color, ...[x, y + scrollY, width, height].map(Math.round)].join();
  });
}

/** Every computed property that the article's stylesheet changes on anything inside an embed. */
function leakedProperties(id) {
  const element = document.getElementById(id);
  const [sheet] = document.styleSheets;
  Object.assign(element.style, { width: '680px', colorScheme: 'light' });
  const inside = deep(element.shadowRoot.querySelector('.box'));
  const read = () =>
    inside.map((one) => {
      const style = getComputedStyle(one);
      return new Map(
        [...style].filter((name) => !name.startsWith('--')).map((name) => [name, style.getPropertyValue(name)]),
      );
    });
  const styled = read();
  sheet.disabled = true;
  const bare = read();
  sheet.disabled = false;
  element.removeAttribute('style');
  const changed = styled.flatMap((style, index) =>
    [...style.keys()].filter((name) => style.get(name) !== bare[index].get(name)),
  );
  return { inspected: inside.length, changed: [...new Set(changed)] };
}

describe.each(browserNames)('%s', (name) => {
  const browser = useBrowser(name);
  const printed = (id) => expect.poll(() => browser.evaluate((id) => printed(document.getElementById(id)), id));
  const stepOf = (id) => browser.evaluate((id) => document.getElementById(id).step, id);
  const inView = (id) => (part) => `#${id} >>> ls-embed >>> ${part}`;
  const fetched = (pattern) => sites.ours.requests.filter((url) => pattern.test(url));
  async function reach(id) {
    await browser.evaluate((id) => document.getElementById(id).scrollIntoView({ block: 'center' }), id);
    await browser.waitFor((id) => deep(document.getElementById(id), 'ls-narration').length, id);
  }

  test('the sample article', async () => {
    sites.ours.requests.length = 0;
    await browser.visit((await sites.article()).url);
    await browser.waitFor(() => document.querySelectorAll('loop-scope:defined').length === 10);
    await browser.evaluate(() => {
      window.workers = 0;
      window.Worker = new Proxy(Worker, {
        construct: (...given) => ++window.workers && Reflect.construct(given[0], given[1]),
      });
    });
    const head = await browser.evaluate(() => document.head.innerHTML);
    const layout = await browser.evaluate(pageLayout);
    expect(sites.ours.requests).toEqual(['/ls/embed.js']);

    // Scrolling alone brings each to life.
    for (const [id, lines] of Object.entries(ARTICLE)) {
      await reach(id);
      const output = await browser.evaluate((id) => document.getElementById(id).output.map(({ text }) => text), id);
      expect(output, id).toEqual(lines);
      await browser.evaluate((id) => document.getElementById(id).seek('end'), id);
      if (id !== 'await' && id !== 'versions') await printed(id).toEqual(lines);
    }
    const textOf = (id, selector) =>
      expect.poll(() =>
        browser.evaluate(
          (id, selector) => deep(document.getElementById(id), selector).map((one) => one.textContent.trim()),
          id,
          selector,
        ),
      );
    await textOf('await', '.check').toEqual(['Check']);
    await printed('await').toEqual([]);
    await textOf('versions', 'thead th').toEqual(expect.arrayContaining(['Node 10', 'Node 26']));
    await textOf('russian', 'h2').toEqual(expect.arrayContaining([expect.stringMatching(/^Стек/)]));

    expect(await browser.evaluate(pageLayout)).toEqual(layout);
    expect(await browser.evaluate(() => workers)).toBe(1);
    const heavy = fetched(/\.wasm|player-|worker-/);
    expect(heavy).toEqual([...new Set(heavy)]);
    expect(fetched(/monaco/)).toEqual([]);

    await reach('timer');
    await browser.waitFor(() => deep(document.body).every((element) => !element.getAnimations().length));
    const { inspected, changed } = await browser.evaluate(leakedProperties, 'timer');
    expect(inspected).toBeGreaterThan(100);
    expect(changed).toEqual([]);

    // The prose drives the steps, and keys do so only once the embed has the focus.
    await browser.click('[data-step="output:script ends"]');
    await printed('timer').toEqual(['script starts', 'script ends']);
    const step = await stepOf('timer');
    await browser.press('ArrowRight');
    await browser.click(inView('timer')('.host'));
    await browser.press('ArrowLeft');
    await expect.poll(() => stepOf('timer')).toBe(step - 1);

    await browser.click(inView('timer')('.edit'));
    await browser.waitFor(() => deep(document.body, '.monaco-editor textarea:focus').length);
    // Monaco wraps too early if it has measured its font under the article's rules.
    await browser.waitFor(() => deep(document.body, '.view-line').length === 11);
    await browser.type('alert(1);');
    await browser.waitFor(() => document.getElementById('timer').output.some(({ text }) => text === '1'));
    await browser.click(inView('timer')('.reset'));
    await browser.waitFor(() => document.getElementById('timer').output.length === 4);
    expect(await browser.evaluate(() => document.head.innerHTML)).toBe(head);
    expect(
      await browser.evaluate(() => [document.adoptedStyleSheets.length, document.body.children.length, ...errors]),
    ).toEqual([0, 1]);
  });

  test('a page under the strictest policy that we document', async () => {
    const policy = crossOriginPolicy.replaceAll('https://files.example', sites.ours.url);
    const blog = await sites.page(
      embed(PUZZLE, 'id=a editable=plain panels="stack queues loop console timeline real"'),
      {
        // The image is the blog's icon, which some browsers ask for by themselves.
        'content-security-policy': `${policy}; img-src 'self'; report-uri /violation`,
      },
    );
    await browser.visit(blog.url);
    await reach('a');
    await browser.click(inView('a')('ls-controls >>> .last'));
    await printed('a').toEqual(PUZZLE_OUTPUT);
    expect(await browser.evaluate(() => getComputedStyle(deep(document.body, '.frame')[0]).display)).toBe('grid');
    await browser.waitFor(() => deep(document.body, 'ls-timeline').flatMap((chart) => deep(chart, 'rect')).length);

    await browser.click(inView('a')('ls-embed-extras >>> [data-tab=real]'));
    await browser.click(inView('a')('ls-embed-extras >>> ls-real >>> .start'));
    await browser.waitFor(() => deep(document.body, '.again').length > 1 && deep(document.body, 'td.mono').length >= 4);

    await browser.click(inView('a')('.edit'));
    await browser.waitFor(() => deep(document.body, 'textarea:focus').length);
    await browser.type('alert(1);');
    await browser.waitFor(() => document.getElementById('a').output.length === 5);
    expect(await browser.evaluate(() => errors)).toEqual([]);
    expect(blog.requests).not.toContain('/violation');
  });

  test('the same on one origin, where Edit falls back to the plain editor by itself', async () => {
    const blog = await sites.own(embed(PUZZLE, 'id=a step=end'), { 'content-security-policy': sameOriginPolicy });
    await browser.visit(blog.url);
    await printed('a').toEqual(PUZZLE_OUTPUT);
    await browser.click(inView('a')('.edit'));
    await browser.waitFor(() => deep(document.body, 'textarea:focus').length);
    await browser.type('alert(1);');
    await browser.waitFor(() => document.getElementById('a').output.length === 5);
    expect(blog.requests.join()).not.toContain('monaco');
  });

  test('the iframe URL', async () => {
    const snippet = {
      source: `${PUZZLE}\nprocess.nextTick(() => console.log('<b>tick'));`,
      settings: { host: 'node' },
    };
    const url = await frameUrl(`${sites.root}/`, snippet, { step: 'output:promise', panels: 'console' });
    const blog = await sites.own(frameCode(url.replace(sites.root, '.'), 'Example', 400));
    await browser.visit(blog.url);
    const inside = () => browser.evaluate(() => printed(frames[0].document.body));
    await expect.poll(inside).toEqual(['start', 'end', '<b>tick', 'promise']);
    const box = await browser.evaluate(() => deep(frames[0].document.body, '.foot')[0].getBoundingClientRect().bottom);
    expect(box).toBeCloseTo(399, 0);
  });
});
