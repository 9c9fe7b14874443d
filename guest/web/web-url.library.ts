import { isNode } from './host.ts';
import { markUnsupported } from './surface.ts';
import { wordingOf } from './wording.ts';

// The parser looks for `Iterator`, which would load another library for every request.
const hidesIterator = !Object.hasOwn(globalThis, 'Iterator');
if (hidesIterator) Object.defineProperty(globalThis, 'Iterator', { value: undefined, configurable: true });
const { URL: ParsedURL, URLSearchParams }: typeof import('whatwg-url-minimum') = require('whatwg-url-minimum');
if (hidesIterator) Reflect.deleteProperty(globalThis, 'Iterator');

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
