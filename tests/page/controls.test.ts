import { expect, test } from 'vitest';
import { button, notices, output, paste, printed, sentence, settled, texts, usePlayground } from './support.ts';

const open = usePlayground();
const source = `setTimeout(function late() {
  console.log('c');
}, 50);
Promise.resolve().then(() => console.log('b'));
console.log('a');`;

test('each size of step goes both ways, and each step has a sentence with a link', async () => {
  const page = await open({ source });
  const stride = (label) => page.getByLabel('Size of a step').selectOption({ label });
  await stride('By statement');
  await button(page, 'Step forward').click();
  await button(page, 'Step forward').click();
  await sentence(page).toBe('Line 4 runs.');
  await texts(page, 'ls-code .current .number').toEqual(['4']);
  await button(page, 'Step back').click();
  await sentence(page).toBe('Line 1 runs.');
  expect(await page.locator('ls-narration a').getAttribute('href')).toMatch(/^https:\/\/tc39\.es\//);

  await page.keyboard.press('c');
  await texts(page, 'ls-stack .running .mono').toEqual(['then']);
  await page.keyboard.press('c');
  await texts(page, 'ls-stack .running .mono').toEqual(['setTimeout']);
  await page.keyboard.press('Shift+C');
  await texts(page, 'ls-stack .running .mono').toEqual(['then']);
  await page.keyboard.press('Shift+L');
  await sentence(page).toBe('a is printed.');

  await page.keyboard.press('Home');
  await page.keyboard.press('t');
  await texts(page, 'ls-ring .hub .empty').toEqual(['turn 1']);
  await page.getByRole('slider').focus();
  await page.keyboard.press('End');
  await printed(page).toEqual(['a', 'b', 'c']);
  await page.locator('ls-console .line', { hasText: 'b' }).click();
  await printed(page).toEqual(['a', 'b']);
});

test("playback stops at a breakpoint set in Monaco's gutter, and the keys reach it from either side", async () => {
  const page = await open({ source }, { hasTouch: false });
  await page.locator('ls-monaco .line-numbers', { hasText: '2' }).click();
  await page.getByLabel('Speed').selectOption('8');
  await button(page, 'Play').click();
  await sentence(page).toBe('Line 2 runs.');
  await button(page, 'Play').waitFor();
  await printed(page).toEqual(['a', 'b']);
  await button(page, 'Play').click();
  await button(page, 'Play again').waitFor();
  await page.keyboard.press('Shift+B');
  await sentence(page).toBe('Line 2 runs.');

  await page.locator('ls-monaco .view-line').first().click();
  await page.keyboard.press('Home');
  await page.keyboard.press('Enter');
  await settled(page);
  await page.keyboard.press('Escape');
  await page.keyboard.press('b');
  await sentence(page).toBe('Line 3 runs.');
});

test('playback shows how a long repetition goes, and then skips to its end', async () => {
  const page = await open({ source: 'const end = Date.now() + 5000;\nwhile (Date.now() < end) {}\nconsole.log(1);' });
  await page.evaluate(() => {
    const { session } = document.querySelector('ls-playground');
    window.shown = new Set();
    session.subscribe(() => shown.add(session.state.step));
    session.set({ speed: 50 });
  });
  await button(page, 'Play').click();
  await printed(page).toEqual(['1']);
  const steps = await page.evaluate(() => [...shown]);
  expect(steps.slice(0, 10)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(steps.length).toBeLessThan(steps.at(-1) / 10);
});

test('an item flies from its queue to the stack, unless motion is reduced', async () => {
  const page = await open({ source });
  const flights = () =>
    page.evaluate(async () => {
      const { session, shadowRoot } = document.querySelector('ls-playground');
      const stack = shadowRoot.querySelector('ls-machine').shadowRoot.querySelector('ls-stack').shadowRoot;
      const start = await session.run.ask('findStep', 0, 1, { kinds: ['start'] });
      await session.seek(start - 1);
      for (const _ of 'ab') await new Promise(requestAnimationFrame);
      for (const copy of stack.querySelectorAll('[popover]')) copy.remove();
      await session.seek(start);
      await new Promise(requestAnimationFrame);
      return stack.querySelectorAll('.chip:popover-open').length;
    });
  expect(await flights()).toBe(1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await flights()).toBe(0);
});

test("Node's code selects Node, whose ring, queues and pool are drawn", async () => {
  const page = await open({ source: '' });
  await paste(page, `require('fs').readFile(__filename, () => {});\nprocess.nextTick(() => {});\nconsole.log('end');`);
  await notices(page).toMatch(/Switched to Node.*require/);
  await expect.poll(() => page.locator('ls-ring li').count()).toBe(6);
  await page.locator('ls-console .line').click();
  await texts(page, 'ls-queues li .chip .mono').toEqual([expect.stringContaining('nextTick')]);
  await texts(page, 'ls-waiting .count').toEqual(['1 / 4']);

  await button(page, 'Undo').click();
  await paste(page, `require('fs');`);
  expect(await page.getByLabel('Run on').inputValue()).toBe('chromium');
});

test('the ring says how long poll blocks, and the switch changes the order', async () => {
  const page = await open({
    source: `setTimeout(() => {}, 40);\nprocess.nextTick(() => console.log('tick'));\nqueueMicrotask(() => console.log('micro'));`,
    settings: { host: 'node' },
  });
  await output(page).toEqual(['tick', 'micro']);
  await page.evaluate(async () => {
    const { session } = document.querySelector('ls-playground');
    await session.seek(await session.run.ask('findStep', 0, 1, { kinds: ['idle'] }));
  });
  await texts(page, 'ls-ring [aria-current=true]').toEqual([expect.stringMatching(/poll/i)]);
  await texts(page, 'ls-ring .blocking').toEqual([expect.stringMatching(/(3\d|40) ms.*timer/)]);
  await button(page, 'ES module').click();
  await output(page).toEqual(['micro', 'tick']);
});
