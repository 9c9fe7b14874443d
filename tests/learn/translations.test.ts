import { describe, expect, test } from 'vitest';
import { lessonTexts } from '../../web/learn/lessons/index.ts';
import { LOCALES } from '../../web/messages/index.ts';

const modules = import.meta.glob('../../web/messages/en/*.ts', { eager: true });
const catalogues = [...Object.values(modules).flatMap(Object.values), lessonTexts].filter((value) => value.english);
const SCRIPTS = { zh: /\p{Script=Han}/u, ko: /\p{Script=Hangul}/u, ru: /\p{Script=Cyrillic}/u };

const leaves = (value, path) =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}.${key}`))
    : [[path, value]];
const english = new Map(catalogues.flatMap(({ name, english }) => leaves(english, name)));
/** Links and tones are data. An item's label that is an API's name stays as it is in every language. */
const isWording = ([path, value]) =>
  !/\.(link|tone|links\.\w+)$/.test(path) && !(/\.items\..*\.label$/.test(path) && !value.includes(' '));

/** Stands for any argument, and notes which of the arguments' parts a message uses. */
function partsUsed(message) {
  const used = new Set();
  const spy = (name) =>
    new Proxy(() => {}, {
      get: (_, key) => {
        if (key !== Symbol.toPrimitive)
          return spy(typeof key === 'string' && !(key in []) && !(key in String.prototype) ? `${name}.${key}` : name);
        return () => used.add(name) && 7;
      },
      apply: () => spy(name),
    });
  message(spy('first'), spy('second'), spy('third'));
  return [...used].sort();
}

describe.each(Object.keys(LOCALES).filter((locale) => locale !== 'en'))('%s', async (locale) => {
  const bundle = await import(`../../web/messages/${locale}/index.ts`);
  const translated = new Map(Object.entries(bundle).flatMap(([name, words]) => leaves(words, name)));

  test('has every message, and none that English lacks', () => {
    const missing = [...english].filter((entry) => isWording(entry) && !translated.has(entry[0]));
    expect(missing.map(([path]) => path)).toEqual([]);
    expect([...translated].filter(([path, value]) => typeof value !== typeof english.get(path))).toEqual([]);
  });

  test('writes its sentences in its own script, with code marks that pair up', () => {
    const sentences = [...translated].filter(
      ([path, value]) => typeof value === 'string' && /( \S+){3}/.test(english.get(path)),
    );
    expect(sentences.filter(([, text]) => !SCRIPTS[locale].test(text) || text.split('`').length % 2 === 0)).toEqual([]);
  });

  test('drops none of the facts that a message is given', () => {
    const dropping = [...translated].filter(
      ([path, message]) =>
        typeof message === 'function' &&
        english.has(path) &&
        partsUsed(english.get(path)).some((part) => !partsUsed(message).includes(part)),
    );
    expect(dropping.map(([path]) => path)).toEqual([]);
  });
});
