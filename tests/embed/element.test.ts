import { expect, test } from 'vitest';
import { decodeLink } from '../../web/share/read-link.ts';
import { embed, PUZZLE, PUZZLE_OUTPUT, useChromium, useSites } from './support.ts';

const sites = useSites();
const open = useChromium();
const FAR = '<div style="height: 300vh"></div>';

async function show(body, options) {
  const page = await open((await sites.page(body)).url, options);
  const element = page.locator('loop-scope').first();
  const printed = () => expect.poll(() => element.evaluate((one) => window.printed(one)));
  return { page, element, printed };
}

test('methods load an embed that is far away, and events report each change', async () => {
  const loop = "for (const n of [1, 2]) {\n  console.log('n' + n);\n}\nsetTimeout(() => console.log('late'));";
  const { element } = await show(FAR + embed(loop));
  const seen = await element.evaluate(async (one) => {
    const log = [];
    for (const name of ['run', 'play', 'pause']) document.addEventListener(`loopscope-${name}`, () => log.push(name));
    let announced = -1;
    document.addEventListener('loopscope-step', ({ detail }) => (announced = detail.step));
    const note = () => log.push([one.state.printed, one.state.range?.line, announced === one.step].join());
    for (const target of ['line:2', 'line:2#2', 'output:late']) await one.seek(target).then(note);
    await one.previous('output').then(note);
    await one.next('callback').then(note);
    await one.seek(1e9);
    log.push(one.step === one.steps - 1);
    await one.play();
    await one.pause();
    for (const target of ['line:9', 'output:never', 'soon'])
      await one.seek(target).catch((error) => log.push(error.name));
    return log;
  });
  expect(seen).toEqual([
    ...['run', '0,2,true', '1,2,true', '3,4,true', '2,2,true', expect.stringMatching(/^2,.*,true$/), true],
    ...['play', 'pause', 'RangeError', 'RangeError', 'TypeError'],
  ]);
});

test('it follows changes of its attributes and code, and keeps the reader’s edits through the harmless ones', async () => {
  const { page, element, printed } = await show(embed(PUZZLE, 'step=end editable=plain'));
  await printed().toEqual(PUZZLE_OUTPUT);
  await element.evaluate((one) => one.setAttribute('step', 'output:end'));
  await printed().toEqual(['start', 'end']);
  await element.evaluate((one) => (one.querySelector('code').textContent = "console.log('end', typeof process)"));
  await printed().toEqual(['end undefined']);
  await element.evaluate((one) => one.setAttribute('host', 'node'));
  await printed().toEqual(['end object']);

  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('textbox').fill("console.log('mine')");
  const kept = await element.evaluate(async (one) => {
    one.setAttribute('theme', 'dark');
    one.setAttribute('panels', 'console');
    // As a highlighter in the page would, and then a framework that takes the page away for a while.
    one.querySelector('code').innerHTML = `<span>${one.textContent}</span>`;
    one.remove();
    await new Promise((resolve) => setTimeout(resolve));
    const freed = one.steps;
    document.body.append(one);
    await one.seek('end');
    return { freed, source: one.source };
  });
  expect(kept).toEqual({ freed: 0, source: "console.log('mine')" });
  await printed().toEqual(['mine']);
  expect(await page.locator('ls-stack').count()).toBe(0);
  await page.getByRole('button', { name: 'Reset' }).click();
  await printed().toEqual(['end object']);
  await element.evaluate((one) => (one.source = "console.log('the end')"));
  await printed().toEqual(['the end']);
});

test('an author’s mistake is named, and the code still shows', async () => {
  const mistakes = {
    'routes="{oops"': 'The routes attribute is not valid JSON',
    'host=deno': 'Unknown host "deno"',
    'panels=stak': 'no panel named “stak”',
    'step=line:40': 'no statement on line 40',
    'theme=blue': 'The theme attribute is none of',
    'playground="javascript:void 0"': 'not a web address',
  };
  const { page } = await show(
    Object.keys(mistakes)
      .map((given) => embed(PUZZLE, given))
      .join(''),
  );
  for (const [index, message] of Object.values(mistakes).entries()) {
    const element = page.locator('loop-scope').nth(index);
    await element.scrollIntoViewIfNeeded();
    await element.getByText(message).waitFor();
    await element.getByText("console.log('start');").filter({ visible: true }).waitFor();
  }
  const mended = await page.locator('[routes]').evaluate(async (one) => {
    const refusal = await one.load().catch((error) => error.message);
    one.removeAttribute('routes');
    await one.load();
    return [refusal, one.output.length, deep(one, '.note').length];
  });
  expect(mended).toEqual(['The routes attribute is not valid JSON.', 4, 0]);
});

test('the code shows without JavaScript, and when the player or the engine can’t be fetched', async () => {
  const { page: plain } = await show(embed(), { javaScriptEnabled: false });
  expect(await plain.locator('pre').innerText()).toBe(PUZZLE);
  for (const [lost, message] of [
    [/player-/, 'could not be loaded'],
    [/\.wasm/, 'could not be run'],
  ]) {
    const { page, element } = await show(FAR + embed());
    await page.context().route(lost, (route) => route.abort());
    await element.scrollIntoViewIfNeeded();
    await element.getByText(message).waitFor();
    await element.getByText("console.log('start');").filter({ visible: true }).waitFor();
  }
});

test('it leaves the wheel and the keys to the page until it has the focus', async () => {
  const long = Array.from({ length: 60 }, (_, index) => `console.log(${index});`).join('\n');
  const { page, element } = await show(embed(long, 'step=40 editable=plain') + FAR);
  const code = page.locator('ls-code');
  await page.locator('ls-narration').waitFor();
  await page.evaluate(() => addEventListener('keydown', ({ key }) => (window.heard = [...(window.heard ?? []), key])));
  const scrollers = () =>
    element.evaluate(
      (one) =>
        deep(one).filter(
          (part) => part.scrollHeight > part.clientHeight && /auto|scroll/.test(getComputedStyle(part).overflowY),
        ).length,
    );
  expect(await scrollers()).toBe(0);
  const top = await code.evaluate((one) => one.scrollTop);
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 30);
  await page.waitForFunction(() => scrollY === 30);
  await page.keyboard.press('ArrowRight');
  expect([await code.evaluate((one) => one.scrollTop), await element.evaluate((one) => one.step)]).toEqual([top, 40]);

  await page.mouse.click(200, 200);
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => element.evaluate((one) => one.step)).toBe(41);
  expect(await scrollers()).toBeGreaterThan(0);
  await page.keyboard.press('End');
  await page.getByText('59', { exact: true }).last().waitFor();
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('textbox').press('s');
  expect(await page.evaluate(() => heard)).toEqual(['ArrowRight']);
});

test('autoplay runs only in sight, and not for readers who ask for less motion', async () => {
  const body = embed(PUZZLE, 'autoplay') + FAR;
  const { page, element } = await show(body);
  const playing = () => expect.poll(() => element.evaluate((one) => one.playing));
  await playing().toBe(true);
  await page.evaluate(() => scrollTo(0, 2000));
  await playing().toBe(false);
  await page.evaluate(() => scrollTo(0, 0));
  await playing().toBe(true);
  expect(await page.evaluate(() => document.activeElement.localName)).toBe('body');

  const calm = await show(body, { reducedMotion: 'reduce' });
  await calm.page.locator('ls-narration').waitFor();
  expect(await calm.element.evaluate((one) => one.load().then(() => [one.playing, one.step]))).toEqual([false, 0]);
});

test('it takes the page’s theme and language, and the author’s custom properties', async () => {
  const style = '<style>.night { color: #ddd } loop-scope { --ls-radius: 3px; --ls-accent: rgb(1, 2, 3) }</style>';
  const { page } = await show(`${style}<div lang="ko-KR">${embed()}</div>`, { colorScheme: 'dark' });
  const looks = (selector, name) =>
    expect.poll(() =>
      page
        .locator(selector)
        .first()
        .evaluate((one, name) => getComputedStyle(one)[name], name),
    );
  await looks('.frame', 'colorScheme').toBe('light');
  await looks('.frame', 'borderRadius').toBe('3px');
  await looks('.play', 'backgroundColor').toBe('rgb(1, 2, 3)');
  await expect.poll(() => page.locator('ls-narration p').textContent()).toMatch(/\p{Script=Hangul}/u);
  await page.evaluate(() => document.body.classList.add('night'));
  await looks('.frame', 'colorScheme').toBe('dark');
});

test('it owns up to a race, and links to the playground at the order and step that it shows', async () => {
  const race = "setTimeout(() => console.log('timer'));\nsetImmediate(() => console.log('immediate'));";
  const { page, element, printed } = await show(embed(race, 'host=node step=end'));
  await page.getByRole('button', { name: 'Order 1 of 2' }).waitFor();
  const other = (await element.evaluate((one) => one.output.map(({ text }) => text))).reverse();
  await page.getByRole('button', { name: 'Order 1 of 2' }).click();
  await printed().toEqual(other);

  const link = page.getByRole('link', { name: 'Playground' });
  const step = await element.evaluate((one) => one.step);
  const shared = async () => (await decodeLink(new URL(await link.getAttribute('href')).hash))?.shared;
  await expect
    .poll(shared)
    .toMatchObject({ source: race, step, settings: { host: 'node', schedule: expect.any(Array) } });
  const [playground] = await Promise.all([page.context().waitForEvent('page'), link.click()]);
  await expect.poll(() => playground.locator('ls-console .printed .text').allTextContents()).toEqual(other);
});
