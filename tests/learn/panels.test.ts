import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findLesson, lessons } from '../../web/learn/lessons/index.ts';
import { recordedOutput } from '../../web/learn/lessons/recordings.ts';
import {
  button,
  editor,
  expectAccessible,
  output,
  paste,
  sentence,
  settled,
  texts,
  usePlayground,
} from '../page/support.ts';

const open = usePlayground();
const calm = { reducedMotion: 'reduce' };
const tab = (page, name) => page.locator(`[data-tab=${name}]`).click();
const line = (page, text) => page.locator('ls-console .line', { hasText: text }).click();
const words = (page, selector) =>
  expect.poll(async () => (await page.locator(selector).allInnerTexts()).join(' ').replace(/\s+/g, ' '));

async function pickLesson(page, id) {
  await button(page, 'Lessons').click();
  await page.locator(`ls-lessons [value=${id}]`).click();
  await settled(page);
}

test('the timeline marks what went wrong, scrubs, zooms and exports', async () => {
  const page = await open({ source: findLesson('late-timer').source }, calm);
  await tab(page, 'timeline');
  await texts(page, 'ls-timeline .pill').toEqual([
    'script: blocks for 300 ms',
    expect.stringMatching(/^check: 25[01] ms late$/),
  ]);
  const bar = page.locator('ls-timeline .running > rect').last();
  const before = await bar.boundingBox();
  await page.mouse.move(before.x - 100, before.y + 5);
  await page.mouse.down();
  await page.mouse.move(before.x + before.width / 2, before.y + 5);
  await page.mouse.up();
  await words(page, 'ls-stack .running').toContain('check');
  await button(page, 'Zoom in').click();
  await expect.poll(async () => (await bar.boundingBox()).width).toBeCloseTo(2 * before.width, 0);
  await expectAccessible(page);
  await button(page, 'To scale').click();
  await expect.poll(async () => (await bar.boundingBox()).width).toBeLessThan(3);

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export SVG').click()]);
  const parse = (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement.textContent;
  expect(await page.evaluate(parse, readFileSync(await download.path(), 'utf8'))).toMatch(/^Timeline.*25[01] ms late/);
});

test('zooming into a long run tells merged items apart', async () => {
  const source = 'let n = 0; (function again() { if (++n < 20000) queueMicrotask(again); })()';
  const page = await open({ source, step: 50_000 });
  await tab(page, 'timeline');
  const titles = () => page.locator('ls-timeline .running > title').allTextContents();
  await expect.poll(async () => (await titles()).join()).toContain('close together');
  for (let turn = 0; turn < 10; turn++) await button(page, 'Zoom in').click();
  await expect
    .poll(async () => (await titles()).join())
    .toMatch(/^(The queueMicrotask callback again runs for [^,]+,?){10,}$/);
});

test('a console line and a queue item lead back through their causes', async () => {
  const source = `const ready = new Promise((resolve) => setTimeout(function fire() {
  queueMicrotask(function ahead() {});
  resolve();
}, 100));
ready.then(function use() { console.log('used'); });`;
  const page = await open({ source }, calm);
  await line(page, 'used');
  await texts(page, 'ls-why .subject .mono').toEqual(['then', 'setTimeout', 'script']);
  await words(page, 'ls-why li:first-child dl').toMatch(
    /^Asked for by script line 5 Queued by setTimeout fire line 3 into “Microtasks” Waits behind setTimeout fire :1 queueMicrotask ahead :2 Runs at 100(\.\d)? ms$/,
  );
  await words(page, 'ls-why li:nth-child(2) dl').toMatch(/Waits in “.+”, for 100 ms Queued by the host/);
  await expectAccessible(page);
  await button(page, 'Queued by').first().click();
  await sentence(page).toMatch(/use is queued/);
  await page.locator('ls-queues .chip', { hasText: 'ahead' }).click();
  await texts(page, 'ls-why .subject .mono').toEqual(['queueMicrotask', 'setTimeout', 'script']);
});

test('a frame shows its context, the heap its garbage, and an await its promise', async () => {
  const source = `function shop(rate) {
  return { get secret() { console.log('getter ran'); }, async pay(cents) {
    let note = { text: '<b>hi</b>' };
    console.log('inside', rate);
    note = null;
    await new Promise((done) => setTimeout(done, 5)).then(function after() { throw 7; });
  } };
}
shop(2).pay(50).catch(() => {});
console.log('outside');`;
  const page = await open({ source }, calm);
  await line(page, 'inside');
  await page.locator('ls-stack .frame', { hasText: 'pay' }).click();
  await words(page, 'ls-heap .frame:has([aria-pressed=true])').toMatch(
    /^pay :4 this #\d+ arguments cents 50 locals note #\d+ closure rate 2$/,
  );
  await words(page, 'ls-heap [data-object]').toContain("text '<b>hi</b>'");
  expect(await page.locator('ls-heap svg path').count()).toBeGreaterThanOrEqual(2);

  await line(page, 'outside');
  await tab(page, 'heap');
  await words(page, 'ls-heap .unreachable').toContain("unreachable text '<b>hi</b>'");
  await words(page, 'ls-heap .suspended').toMatch(/^pay :6 awaits promise \d/);
  await expectAccessible(page);
  await output(page).toEqual(['inside 2', 'outside']);

  await page.locator('ls-heap .suspended .link').click();
  const chain = 'ls-promises .chain:has([aria-pressed=true])';
  await words(page, chain).toMatch(/^Promise \d :6 pending then after :6 Promise \d :6 pending await pay :6$/);
  await page.keyboard.press('End');
  await words(page, chain).toMatch(/^Promise \d :6 fulfilled undefined Promise \d :6 rejected 7$/);
  await expectAccessible(page);
});

test('predicting, switched on before pasting, gives nothing away and finds the mistake', async () => {
  const page = await open(undefined, calm);
  await tab(page, 'timeline');
  await tab(page, 'heap');
  await button(page, 'Predict').click();
  await paste(
    page,
    "const say = (n) => console.log(document.body.textContent = 'x' + n * 111);\nsetTimeout(say, 0, 3);\nPromise.resolve(2).then(say);\nsay(1);",
  );
  await button(page, 'Go to the end').click();
  await settled(page);
  const everything = (root) =>
    root.innerHTML +
    [...root.querySelectorAll('*')].map((inner) => (inner.shadowRoot ? everything(inner.shadowRoot) : '')).join('');
  const markup = () => page.evaluate(`{ const everything = ${everything}; everything(document.body) }`);
  expect(await markup()).not.toMatch(/x(111|222|333)/);
  await expectAccessible(page);

  await page.getByLabel('Your guess').fill('x111\nx333\nx222');
  await button(page, 'Check').click();
  await texts(page, 'ls-predict .verdict').toEqual(['Your guess goes wrong at line 2 of the output.']);
  await sentence(page).toBe('x222 is printed.');
  await texts(page, 'ls-why .subject .mono').toEqual(['then', 'script']);
  await expectAccessible(page);

  await paste(page, "console.log('x' + 444)");
  await texts(page, 'ls-predict h2').toEqual(['What will it print?']);
  expect(await markup()).not.toContain('x444');
  await button(page, 'Show the output').click();
  await output(page).toEqual(['x444']);
});

test('lines are put in order by touch and by keyboard, and either order of a race is right', async () => {
  const { source, settings } = findLesson('timeout-or-immediate');
  const page = await open(
    { source, settings, concealed: true },
    { ...calm, viewport: { width: 360, height: 740 }, isMobile: true },
  );
  const card = (text) => page.locator('ls-predict .pool').getByRole('button', { name: text });
  await button(page, 'Order the lines').tap();
  await card('timer').tap();
  await card('immediate').tap();
  await expectAccessible(page);
  await button(page, 'Check').tap();
  await words(page, 'ls-predict .verdict').toMatch(/^Right!/);

  await button(page, 'Try again').press('Enter');
  await page.getByTitle('Take back line 1: timer').press('Enter');
  await page.keyboard.press('Enter');
  await texts(page, 'ls-predict .placed .mono').toEqual(['immediate', 'timer']);
  await page.keyboard.press('Enter');
  await words(page, 'ls-predict .verdict').toMatch(/^Right! This code has more than one order/);
  await button(page, 'Show the output').tap();
  await output(page).toEqual(['immediate', 'timer']);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('lessons open from the gallery, show real Node’s output, and leave the draft alone', async () => {
  const page = await open(undefined, calm);
  await paste(page, "console.log('mine')");
  await button(page, 'Lessons').click();
  await expect.poll(() => page.locator('ls-lessons .lesson').count()).toBe(lessons.length);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await pickLesson(page, 'node-10');
  const { version, orders } = await recordedOutput('node-10', 'node10');
  await output(page).toEqual(orders[0].lines);
  await words(page, 'ls-real h2').toContain(version.split(' ')[0]);
  await texts(page, 'ls-real td').toEqual(orders[0].lines);
  await button(page, 'Explain').click();
  await words(page, 'ls-lesson .explanation').toContain('Since Node 11');
  await expectAccessible(page);
  await button(page, 'Predict').click();
  await words(page, 'ls-lesson .card').not.toContain('Since Node 11');
  await button(page, 'Next lesson').click();
  await texts(page, 'ls-lesson h2').toEqual([findLesson('es-modules').text.title]);

  await paste(page, "console.log('changed')");
  await words(page, 'ls-lesson .card').toContain('no longer the lesson’s');
  await button(page, 'Drafts').click();
  await page.locator('ls-drafts .draft', { hasText: 'mine' }).click();
  await expect.poll(() => editor(page).inputValue()).toBe("console.log('mine')");
});

test('a newcomer is led into the lessons, and from each to the next, with the panel that it needs', async () => {
  const page = await open(undefined, calm);
  await button(page, 'Start the lessons').click();
  for (const { text } of lessons.slice(0, 3)) {
    await texts(page, 'ls-lesson h2').toEqual([text.title]);
    await button(page, 'Explain').click();
    await page.locator('ls-lesson .onward').click();
  }
  await button(page, 'Go to the end').click();
  await words(page, 'ls-heap [data-object]').toContain("'milk'");
});

test('a language is fetched only when chosen, and covers the lessons', async () => {
  const { source, text } = findLesson('call-stack');
  const page = await open({ source, lesson: 'call-stack' });
  await texts(page, 'ls-lesson h2').toEqual([text.title]);
  await page.locator('ls-settings .opener').click();
  await Promise.all([page.waitForRequest(/\/zh-/), button(page, '中文').click()]);
  await texts(page, 'ls-lesson h2').toEqual(['调用栈']);
  await words(page, 'ls-settings [popover]').toContain('模型');
});
