import { expect, test } from 'vitest';
import { button, editor, notices, output, paste, printed, sentence, settled, texts, usePlayground } from './support.ts';

const open = usePlayground();

test('a hint mends the code with one click, and output stays text', async () => {
  const page = await open({ source: 'console.log(“<img src=x>”);' });
  await button(page, 'Fix it').click();
  await output(page).toEqual(['<img src=x>']);
  expect(await editor(page).inputValue()).toBe('console.log("<img src=x>");');
  expect(await page.locator('ls-console img').count()).toBe(0);

  await paste(page, "document.querySelector('.btn').click();");
  await button(page, 'Add it').click();
  await notices(page).toBe('');
  await page.getByRole('tab', { name: 'HTML' }).click();
  expect(await page.getByRole('textbox', { name: 'HTML' }).inputValue()).toContain('btn');
});

test('an API that is not modelled is named as such', async () => {
  const page = await open({ source: "indexedDB.open('a');" });
  await notices(page).toMatch(/does not model indexedDB/);
});

test('a limit names what starved, and the reader can go further', async () => {
  const page = await open({
    source:
      "let n = 0;\nconst spin = () => ++n < 1500 && queueMicrotask(spin);\nsetTimeout(() => console.log('at last'));\nspin();",
    settings: { limits: { callbacks: 1000 } },
  });
  await notices(page).toMatch(/microtask queue never empties, so .* line 3 can’t run.*1,000 callbacks/);
  await button(page, 'Go further').click();
  await output(page).toEqual(['at last']);
  await notices(page).toBe('');
});

test('a long run shows progress, and can be stopped or typed over', async () => {
  const page = await open({ source: '', settings: { limits: { realTime: 600_000, operations: 4e9 } } });
  await editor(page).fill("console.log('before');\nfor (;;) {}");
  await notices(page).toMatch(/operations so far/);
  await button(page, 'Stop').click();
  await notices(page).toMatch(/You stopped the run/);
  await output(page).toEqual(['before']);
  await button(page, 'Try again').click();
  await notices(page).toMatch(/operations so far/);
  await paste(page, "console.log('after');");
  await output(page).toEqual(['after']);
});

test('stepping carries on when the Worker has died', async () => {
  const page = await open({ source: "console.log('alive');" });
  const workers = page.workers();
  for (const worker of workers) await worker.evaluate(() => void setTimeout(() => reportError(new Error('died'))));
  await expect.poll(() => page.workers().includes(workers[0])).toBe(false);
  await page.keyboard.press('End');
  await printed(page).toEqual(['alive']);
});

test('settings that the engine refuses can be reset', async () => {
  const page = await open({ source: "console.log('ok');", settings: { host: 'netscape' } });
  await notices(page).toMatch(/Unknown host "netscape"/);
  await button(page, 'Reset the settings').click();
  await output(page).toEqual(['ok']);
});

test('a long loop folds, and long lists are drawn only in part', async () => {
  const page = await open({ source: 'let sum = 0;\nfor (let i = 0; i < 50000; i++) sum += i;\nconsole.log(sum);' });
  await page.keyboard.press('l');
  await page.keyboard.press('Shift+S');
  await page.keyboard.press('Shift+S');
  await sentence(page).toMatch(/^[\d,]+ more steps in this loop/);

  await paste(page, 'const add = (_, i) => queueMicrotask(() => console.log(i));\nArray.from({ length: 10000 }, add);');
  await page.locator('ls-console .line').first().click();
  await settled(page);
  await texts(page, '[data-place=microtask] .count').toEqual([expect.stringMatching(/^9,?999$/)]);
  expect(await page.locator('ls-machine .chip, ls-console .line').count()).toBeLessThan(150);
});
