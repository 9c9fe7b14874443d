import { expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';
import { loadHostWords } from '../../web/messages/hosts.ts';
import { numbers, pickLocale } from '../../web/messages/index.ts';
import { Narrator } from '../../web/messages/narrator.ts';
import { recordings } from '../support/cases.ts';

const engine = await createEngine();

async function narrate(source, options, { family, concealed } = {}) {
  const run = await engine.run(source, options);
  const words = await loadHostWords(family ?? run.host.family);
  const narrator = new Narrator({ host: run.host, end: run.end, words }, 'en');
  const sentences = run.events(0, 2000).map((event) => narrator.step(event, { concealed }));
  run.dispose();
  return sentences;
}

test.each(['language', 'browser', 'node'])(
  'every step of the %s cases has a whole sentence and a link',
  async (folder) => {
    const faults = new Set();
    for (const { source, options } of recordings(folder).filter(({ host }) => /chromium|node26/.test(host))) {
      for (const { text, link } of await narrate(source, options)) {
        const prose = text.replace(/`[^`]*`/g, 'Code');
        const whole =
          /^\p{Lu}.*\.$/u.test(prose) && !/undefined|NaN|`|applies its rule/.test(prose) && !text.includes('``');
        if (!whole || !link?.startsWith('https://')) faults.add(text);
      }
    }
    expect([...faults]).toEqual([]);
  },
);

test('the hidden jobs of resolving with a promise are explained', async () => {
  const text = JSON.stringify(await narrate('new Promise((resolve) => resolve(Promise.resolve()));'));
  expect(text).toMatch(/first extra microtask.*second extra microtask/);
});

test('a host without wording of its own still gets sentences', async () => {
  const sentences = await narrate('setTimeout(function ring() {}, 5);', {}, { family: 'shell' });
  expect(sentences.map(({ text }) => text)).toContain('The `timeout` callback `ring` has finished.');
});

test('no sentence gives away concealed output', async () => {
  const source = "Promise.resolve('sec' + 'ret').then(console.log);";
  expect(JSON.stringify(await narrate(source))).toContain('secret');
  expect(JSON.stringify(await narrate(source, {}, { concealed: true }))).not.toContain('secret');
});

test('plurals and locales follow the language', () => {
  const forms = { one: '# шаг', few: '# шага', other: '# шагов' };
  expect([1, 3, 11, 21].map((count) => numbers('ru').plural(count, forms))).toEqual([
    '1 шаг',
    '3 шага',
    '11 шагов',
    '21 шаг',
  ]);
  expect(pickLocale(['de', 'zh-Hans-CN', 'en'])).toBe('zh');
  expect(pickLocale(['constructor'])).toBe('en');
});
