/** Intl and the `toLocale…` methods. The default locale is en-US and the time zone UTC, on every machine. */
import type { IntlAnswer, IntlQuestion } from '../../wasm-bindings/intl.ts';
import { bindings } from '../runtime.ts';

/** Given no question, it ends the run: `api` is not modelled. */
const askIntl = bindings<{ (question: string | undefined, api: string): string; nodeVersion: number }>();

const SERVICES = {
  Collator: ['compare'],
  DateTimeFormat: ['format', 'formatToParts', 'formatRange', 'formatRangeToParts'],
  DisplayNames: ['of'],
  ListFormat: ['format', 'formatToParts'],
  NumberFormat: ['format', 'formatToParts', 'formatRange', 'formatRangeToParts'],
  PluralRules: ['select', 'selectRange'],
  RelativeTimeFormat: ['format', 'formatToParts'],
  Segmenter: ['segment'],
};
/** These work without their object, as in `list.sort(collator.compare)`. */
const BOUND = ['Collator.compare', 'DateTimeFormat.format', 'NumberFormat.format'];

const isNodeBefore = (major: number) => askIntl.nodeVersion !== 0 && askIntl.nodeVersion < major;

type Options = Record<string, unknown> | undefined;

function ask(...question: IntlQuestion): unknown {
  const text = askIntl(JSON.stringify(question), 'Intl');
  // Engines differ on whether a narrow space stands before AM and PM.
  const answer: IntlAnswer = JSON.parse(
    text.replace(/\u202f(?=[AP]M|")/g, (space) => (question[0]?.[0] === 'DateTimeFormat' ? ' ' : space)),
  );
  if (!('error' in answer)) return answer.value;
  throw new (answer.error[0] === 'RangeError' ? RangeError : TypeError)(wordBadTag(answer.error[1], question));
}

/** Newer engines name the tag. */
function wordBadTag(message: string, [made, , values]: IntlQuestion): string {
  if (made?.[0] === 'Locale' || !/^(Incorrect locale information|invalid language tag)/i.test(message)) return message;
  const tags = [made?.[1], values[0]].flat().filter((tag) => typeof tag === 'string');
  const bad = tags.find((tag) => !/^[a-z]{2,8}(-[a-z\d]{1,8})*$/i.test(tag)) ?? tags[0];
  return isNodeBefore(26) ? 'Incorrect locale information provided' : `Invalid language tag: ${bad}`;
}

const listOf = (locales: unknown = []) =>
  typeof locales === 'string' || locales instanceof Locale ? [`${locales}`] : Array.from(locales as string[], String);

function made(service: string, locales: unknown, options: Options): IntlQuestion[0] {
  return [service, [...listOf(locales), 'en-US'], { ...options, timeZone: options?.timeZone ?? 'UTC' }];
}

/** JSON has no dates, NaN or big integers, but Intl reads all of them from strings. */
function encode(service: string, value: unknown): unknown {
  if (service === 'DateTimeFormat') return String(value === undefined ? Date.now() : Number(value));
  if (service === 'ListFormat') return Array.from((value ?? []) as string[]);
  return Object.is(value, -0) ? '-0' : String(value);
}

const define = (target: object, key: PropertyKey, value: unknown) =>
  Object.defineProperty(target, key, { value, writable: true, configurable: true });

class Locale {
  #tag: string;
  constructor(tag: unknown, options?: Options) {
    this.#tag = ask(['Locale', `${tag}`, options ?? {}], 'toString', []) as string;
  }
  toString() {
    return this.#tag;
  }
}
const askLocale = (locale: unknown, member: string) => ask(['Locale', `${locale}`, {}], member, []);
for (const name of 'baseName calendar caseFirst collation hourCycle language numberingSystem numeric region script'.split(
  ' ',
)) {
  Object.defineProperty(Locale.prototype, name, {
    get() {
      return askLocale(this, name);
    },
    configurable: true,
  });
}
for (const name of ['maximize', 'minimize']) {
  define(Locale.prototype, name, function (this: Locale) {
    return new Locale(askLocale(this, name));
  });
}
for (const name of 'Calendars Collations HourCycles NumberingSystems TextInfo TimeZones WeekInfo'.split(' ')) {
  define(Locale.prototype, `get${name}`, () => askIntl(undefined, `Intl.Locale.prototype.get${name}`));
}
define(Locale.prototype, Symbol.toStringTag, 'Intl.Locale');

/** What `Segmenter.prototype.segment` gives. */
const segmentsOf = (parts: Intl.SegmentData[]) =>
  define(
    define({}, Symbol.iterator, () => parts.values()),
    'containing',
    (at = 0) => parts.find(({ index, segment }) => at >= index && at < index + segment.length),
  );

const PLURAL_CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** Older engines list them by the alphabet. */
const sortCategories = (options: unknown) =>
  (options as Intl.ResolvedPluralRulesOptions).pluralCategories.sort(
    isNodeBefore(24) ? undefined : (a, b) => PLURAL_CATEGORIES.indexOf(a) - PLURAL_CATEGORIES.indexOf(b),
  );

function createService(name: string, methodNames: string[]) {
  const settings = new WeakMap<object, IntlQuestion[0]>();
  function Service(locales?: unknown, options?: Options) {
    const self = Object.create((new.target ?? Service).prototype);
    settings.set(self, made(name, locales, options));
    // Bad options throw at once.
    self.resolvedOptions();
    for (const method of methodNames.filter((method) => BOUND.includes(`${name}.${method}`))) {
      const count = name === 'Collator' ? 2 : 1;
      define(self, method, (...values: unknown[]) => call(self, method, [values[0], values[1]].slice(0, count)));
    }
    return self;
  }
  const call = (self: object, method: string, values: unknown[]) =>
    ask(
      settings.get(self) ?? null,
      method,
      (values.length > 0 ? values : [undefined]).map((value) => encode(name, value)),
    );
  for (const method of [...methodNames, 'resolvedOptions']) {
    define(Service.prototype, method, function (this: object, ...values: unknown[]) {
      const answer = call(this, method, values);
      if (name === 'PluralRules' && method === 'resolvedOptions') sortCategories(answer);
      if (method !== 'segment') return answer;
      return segmentsOf((answer as Intl.SegmentData[]).map((part) => ({ ...part, input: String(values[0]) })));
    });
  }
  define(Service.prototype, Symbol.toStringTag, `Intl.${name}`);
  define(Service, 'supportedLocalesOf', (locales: unknown) =>
    ask([name, 'en-US', {}], 'supportedLocalesOf', [listOf(locales)]),
  );
  return define(Service, 'name', name);
}

const namespace = define({}, Symbol.toStringTag, 'Intl');
for (const [name, methodNames] of Object.entries(SERVICES)) define(namespace, name, createService(name, methodNames));
for (const name of ['getCanonicalLocales', 'supportedValuesOf']) {
  define(namespace, name, (value: unknown) => ask(null, name, [value]));
}
define(namespace, 'Locale', Locale);
define(namespace, 'DurationFormat', function DurationFormat() {
  askIntl(undefined, 'Intl.DurationFormat');
});

export { namespace as Intl };

const DATE = ['weekday', 'year', 'month', 'day'];
const TIME = ['dayPeriod', 'hour', 'minute', 'second', 'fractionalSecondDigits'];
const NUMERIC_DATE = { year: 'numeric', month: 'numeric', day: 'numeric' };
const NUMERIC_TIME = { hour: 'numeric', minute: 'numeric', second: 'numeric' };

/** `defaults` apply unless the options ask for one of `fields`, or for a whole style. */
const dateFormatter = (fields: string[], defaults: object) =>
  function (this: Date, locales?: unknown, options?: Options) {
    const time = this.getTime();
    if (Number.isNaN(time)) return 'Invalid Date';
    const isChosen = [...fields, 'dateStyle', 'timeStyle'].some((field) => options?.[field] !== undefined);
    return ask(made('DateTimeFormat', locales, isChosen ? options : { ...options, ...defaults }), 'format', [time]);
  };

function formatNumber(this: number | bigint, locales?: unknown, options?: Options) {
  return ask(made('NumberFormat', locales, options), 'format', [encode('NumberFormat', this.valueOf())]);
}

const caseChanger = (method: string) =>
  function (this: string, locales?: unknown) {
    return ask(['String', `${this}`, undefined], method, [[...listOf(locales), 'en-US']]);
  };

export const methods = {
  'String.prototype.toLocaleUpperCase': caseChanger('toLocaleUpperCase'),
  'String.prototype.toLocaleLowerCase': caseChanger('toLocaleLowerCase'),
  'Date.prototype.toLocaleString': dateFormatter([...DATE, ...TIME], { ...NUMERIC_DATE, ...NUMERIC_TIME }),
  'Date.prototype.toLocaleDateString': dateFormatter(DATE, NUMERIC_DATE),
  'Date.prototype.toLocaleTimeString': dateFormatter(TIME, NUMERIC_TIME),
  'Number.prototype.toLocaleString': formatNumber,
  'BigInt.prototype.toLocaleString': formatNumber,
  'Array.prototype.toLocaleString'(this: number[], locales?: string, options?: Options) {
    return Array.from(this, (item) => item?.toLocaleString(locales, options) ?? '').join();
  },
  'String.prototype.localeCompare'(this: string, other: unknown, locales?: unknown, options?: Options) {
    return ask(made('Collator', locales, options), 'compare', [`${this}`, `${other}`]);
  },
};
