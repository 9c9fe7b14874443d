// The packages for browsers predate Node 6, and the current ones take no separators.
import { load } from '../core/libraries.ts';

type Convert = (text: string) => string;

const escapeText: Convert = (text) => encodeURIComponent(text);

/** What is not valid UTF-8 becomes U+FFFD, and a stray `%` stays. */
const unescapeText: Convert = (text) =>
  text.replace(/(%[\da-f]{2})+/gi, (run) => {
    try {
      return decodeURIComponent(run);
    } catch {
      return String(load('node-buffer').Buffer.from(run.replace(/%/g, ''), 'hex'));
    }
  });

export function parse(
  text: unknown,
  separator?: string | null,
  equals?: string | null,
  options?: { maxKeys?: number; decodeURIComponent?: Convert },
) {
  const found: Record<string, string | string[]> = Object.create(null);
  const { maxKeys = 1000, decodeURIComponent: own } = options ?? {};
  const decode = (part: string) => (own ? own(part.replace(/\+/g, '%20')) : unescapeText(part.replace(/\+/g, ' ')));
  const pairs = typeof text === 'string' ? text.split(separator || '&', maxKeys > 0 ? maxKeys : undefined) : [];
  for (const pair of pairs.filter(Boolean)) {
    const [name = '', ...rest] = pair.split(equals || '=');
    const [key, value] = [decode(name), decode(rest.join(equals || '='))];
    const earlier = found[key];
    found[key] = earlier === undefined ? value : ([] as string[]).concat(earlier, value);
  }
  return found;
}

const isPrintable = (value: unknown) => /^(string|boolean|bigint)$/.test(typeof value) || Number.isFinite(value);

export function stringify(
  fields: unknown,
  separator?: string | null,
  equals?: string | null,
  options?: { encodeURIComponent?: Convert },
): string {
  const encode = options?.encodeURIComponent ?? escapeText;
  const pairs: string[] = [];
  for (const [key, given] of typeof fields === 'object' ? Object.entries(fields ?? {}) : []) {
    for (const value of Array.isArray(given) ? given : [given]) {
      pairs.push(encode(key) + (equals || '=') + encode(isPrintable(value) ? String(value) : ''));
    }
  }
  return pairs.join(separator || '&');
}

export const querystring = load('node-core').fit('querystring', {
  escape: escapeText,
  unescape: unescapeText,
  parse,
  stringify,
  decode: parse,
  encode: stringify,
});
