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

export { URLSearchParams };
