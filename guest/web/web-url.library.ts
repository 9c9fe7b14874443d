import { library } from '../runtime.ts';
import { isNode } from './host.ts';
import { markUnsupported } from './surface.ts';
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

if (isNode) {
  const custom = Symbol.for('nodejs.util.inspect.custom');
  type Inspect = (value: unknown, options: object) => string;
  const fields = 'href origin protocol username password host hostname port pathname search searchParams hash';
  Reflect.set(ParsedURL.prototype, custom, function (this: URL, _: number, options: object, inspect: Inspect) {
    return `URL ${inspect(Object.fromEntries(fields.split(' ').map((name) => [name, Reflect.get(this, name)])), options)}`;
  });
  Reflect.set(
    URLSearchParams.prototype,
    custom,
    function (this: URLSearchParams, _: number, options: object, inspect: Inspect) {
      const pairs = [...this].map((pair) => pair.map((text) => inspect(text, options)).join(' => '));
      return pairs.length > 0 ? `URLSearchParams { ${pairs.join(', ')} }` : 'URLSearchParams {}';
    },
  );
}

export { URLSearchParams };
