import { library } from '../runtime.ts';
import { isNode } from './host.ts';
import { markUnsupported, printAs } from './surface.ts';
import { wordingOf } from './wording.ts';

// As it loads, the parser looks for `Iterator`, which would load another library, and calls `atob`, which Node 10 lacks.
const standIns = Object.entries({ Iterator: undefined, atob: library<typeof globalThis>('web-encoding').atob }).filter(
  ([name]) => !Object.hasOwn(globalThis, name),
);
for (const [name, value] of standIns) Object.defineProperty(globalThis, name, { value, configurable: true });
const { URL: ParsedURL, URLSearchParams }: typeof import('whatwg-url-minimum') = require('whatwg-url-minimum');
for (const [name] of standIns) Reflect.deleteProperty(globalThis, name);

export class URL extends ParsedURL {
  constructor(input: string, base?: string) {
    try {
      super(input, base);
    } catch {
      const details = isNode ? { code: 'ERR_INVALID_URL', input: String(input) } : {};
      throw Object.assign(new TypeError(wordingOf('badUrl', String(input))), details);
    }
  }
}
for (const name of ['createObjectURL', 'revokeObjectURL']) markUnsupported(URL, name, `URL.${name}`, true);
Object.defineProperty(URLSearchParams, 'name', { value: 'URLSearchParams' });

type Inspect = (value: unknown, options: object) => string;
const custom = Symbol.for('nodejs.util.inspect.custom');

function printParameters(this: Iterable<string[]>, _: number, options: object, inspect: Inspect): string {
  const pairs = [...this].map((pair) => pair.map((text) => inspect(text, options)).join(' => '));
  if (pairs.length === 0) return 'URLSearchParams {}';
  const isLong = pairs.join(', ').length > Reflect.get(options, 'breakLength');
  return isLong ? `URLSearchParams {\n  ${pairs.join(',\n  ')} }` : `URLSearchParams { ${pairs.join(', ')} }`;
}

/** Node lists what an iterator has still to give. */
function printIterators(method: 'keys' | 'values' | 'entries'): void {
  const original: () => IterableIterator<unknown> = URLSearchParams.prototype[method];
  Reflect.set(URLSearchParams.prototype, method, function (this: URLSearchParams) {
    const iterator = original.call(this);
    const print = (_: number, options: object, inspect: Inspect) => {
      const rest = [...original.call(this)].slice(given);
      const texts = rest.map((item) => inspect(item, options));
      const isLong = inspect(rest, options).includes('\n');
      return `URLSearchParams Iterator {${isLong ? `\n  ${texts.join(',\n  ')}` : ` ${texts.join(', ')}`} }`;
    };
    let given = 0;
    const step = iterator.next.bind(iterator);
    const next = () => {
      given++;
      return step();
    };
    return Object.defineProperties(iterator, { [custom]: { value: print }, next: { value: next } });
  });
}

if (isNode) {
  const fields = 'href origin protocol username password host hostname port pathname search searchParams hash'.split(
    ' ',
  );
  printAs(ParsedURL, (url) => Object.fromEntries(fields.map((name) => [name, Reflect.get(url, name)])), 'URL ');
  Reflect.set(URLSearchParams.prototype, custom, printParameters);
  for (const method of ['keys', 'values', 'entries'] as const) printIterators(method);
}

export { URLSearchParams };
