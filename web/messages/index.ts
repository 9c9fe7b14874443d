export const LOCALES = { en: 'English', zh: '中文', ko: '한국어', ru: 'Русский' } as const;
export type Locale = keyof typeof LOCALES;

/** One part's wording: strings, functions that make strings, and groups of those. `Backticks` mark code. */
export interface Catalogue<T> {
  name: string;
  english: T;
}

type Translated<T> = T extends string
  ? T
  : T extends (...facts: infer Facts) => string
    ? (...facts: Facts) => string
    : { [K in keyof T]?: Translated<T[K]> };
/** What a translation of a catalogue holds. Whatever it leaves out, such as links, stays English. */
export type Translation<C> = C extends Catalogue<infer T> ? Translated<T> : never;

export const defineMessages = <T extends object>(name: string, english: T): Catalogue<T> => ({ name, english });

type Bundle = Record<string, object>;
const loaders: Record<Exclude<Locale, 'en'>, () => Promise<Bundle>> = {
  zh: () => import('./zh/index.ts'),
  ko: () => import('./ko/index.ts'),
  ru: () => import('./ru/index.ts'),
};
const bundles = new Map<Locale, Bundle>();
const merged = new WeakMap<object, unknown>();

export async function loadLocale(locale: Locale): Promise<void> {
  if (locale !== 'en') bundles.set(locale, await loaders[locale]());
}

/** The first of these language tags that we have, or English. */
export function pickLocale(tags: readonly string[]): Locale {
  const languages = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0] ?? '');
  return languages.find((language): language is Locale => Object.hasOwn(LOCALES, language)) ?? 'en';
}

function overlay(english: unknown, translation: unknown): unknown {
  if (typeof english !== 'object' || typeof translation !== 'object' || !english || !translation) return translation;
  const result: Record<string, unknown> = { ...english };
  for (const [key, value] of Object.entries(translation)) result[key] = overlay(result[key], value);
  return result;
}

/** A catalogue's messages in a locale that has been loaded. */
export function translate<T>({ name, english }: Catalogue<T>, locale: Locale): T {
  const translation = bundles.get(locale)?.[name];
  if (!translation) return english;
  if (!merged.has(translation)) merged.set(translation, overlay(english, translation));
  return merged.get(translation) as T;
}

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** A language's number helpers. `plural(2, { one: '# step', other: '# steps' })` is "2 steps". */
export function numbers(locale: Locale) {
  const rules = new Intl.PluralRules(locale);
  const number = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 }).format;
  const plural = (count: number, forms: Forms) =>
    (forms[rules.select(count)] ?? forms.other).replace('#', number(count));
  return { number, plural };
}
