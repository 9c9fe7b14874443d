/** What V8 says of bad JSON. Tutorials on `try` and `catch` print it more often than any other message. */

const CONTEXT = 10;
const UNQUOTED = ['undefined', 'NaN', 'Infinity', '[object Object]'];

class Mistake {
  constructor(
    readonly at: number,
    readonly words?: string,
  ) {}
}

/** Throws the first Mistake. */
function check(text: string): void {
  let at = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = at;
    const found = pattern.test(text);
    if (found) at = pattern.lastIndex;
    return found;
  };
  const need = (pattern: RegExp, words?: string) => {
    if (!take(pattern)) throw new Mistake(at, words);
  };
  const space = () => take(/[ \t\r\n]*/y);
  const next = (character: string) => space() && text[at] === character && ++at > 0;

  function restOfString() {
    // biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them
    take(/(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*/y);
    if (take(/\\u[\da-fA-F]*/y)) throw new Mistake(at, 'Bad Unicode escape in');
    if (take(/\\/y)) throw new Mistake(at, at < text.length ? 'Bad escaped character in' : undefined);
    need(/"/y, at < text.length ? 'Bad control character in string literal in' : 'Unterminated string in');
  }

  function number() {
    take(/-/y);
    if (take(/0(?=\d)/y)) throw new Mistake(at, 'Unexpected number in');
    need(/\d+/y, 'No number after minus sign in');
    if (take(/\./y)) need(/\d+/y, 'Unterminated fractional number in');
    if (take(/e[+-]?/iy)) need(/\d+/y, 'Exponent part is missing a number in');
  }

  function restOfObject() {
    let expected = "Expected property name or '}' in";
    do {
      space();
      need(/"/y, expected);
      expected = 'Expected double-quoted property name in';
      restOfString();
      if (!next(':')) throw new Mistake(at, "Expected ':' after property name in");
      value();
    } while (next(','));
    need(/}/y, "Expected ',' or '}' after property value in");
  }

  function value() {
    if (next('"')) return restOfString();
    if (next('{')) return next('}') || restOfObject();
    if (next('[')) {
      if (next(']')) return;
      do value();
      while (next(','));
      return need(/]/y, "Expected ',' or ']' after array element in");
    }
    if (/[-\d]/.test(text.charAt(at))) return number();
    for (const letter of ['true', 'false', 'null'].find((word) => word[0] === text[at]) ?? '\n') {
      if (text[at] !== letter) throw new Mistake(at);
      at++;
    }
  }

  value();
  space();
  need(/$/y, 'Unexpected non-whitespace character after');
}

function describe(text: string, { at, words }: Mistake, isOld: boolean): string {
  const character = text.charAt(at);
  if (!character && (isOld || !words)) return 'Unexpected end of JSON input';
  const kind = character === '"' ? 'string' : /[-\d]/.test(character) ? 'number' : undefined;
  if (isOld) return `Unexpected ${kind ?? `token ${character}`} in JSON at position ${at}`;
  if (words || kind) {
    const lines = text.slice(0, at).split(/\r\n?|\n/);
    const place = `line ${lines.length} column ${(lines.at(-1)?.length ?? 0) + 1}`;
    return `${words ?? `Unexpected ${kind} in`} JSON at position ${at} (${place})`;
  }
  if (UNQUOTED.includes(text)) return `"${text}" is not valid JSON`;
  const isLong = text.length > 2 * CONTEXT;
  const [cutsStart, cutsEnd] = [isLong && at >= CONTEXT, isLong && at < text.length - CONTEXT];
  const excerpt = text.slice(cutsStart ? at - CONTEXT : 0, cutsEnd ? at + CONTEXT : undefined);
  return `Unexpected token '${character}', ${cutsStart ? '...' : ''}"${excerpt}"${cutsEnd ? '...' : ''} is not valid JSON`;
}

export function wordJsonSyntax(text: string, isOld: boolean): string | undefined {
  try {
    check(text);
  } catch (mistake) {
    if (mistake instanceof Mistake) return describe(text, mistake, isOld);
  }
}

type Link = { key: string; object: object };

function findCircle(link: Link, path: Link[], cleared: Set<object>): Link[] | undefined {
  const start = path.findIndex(({ object }) => object === link.object);
  if (start >= 0) return [...path.slice(start), link];
  if (cleared.has(link.object)) return undefined;
  for (const [name, { value, enumerable }] of Object.entries(Object.getOwnPropertyDescriptors(link.object))) {
    if (!enumerable || typeof value !== 'object' || value === null) continue;
    const key = Array.isArray(link.object) ? `index ${name}` : `property '${name}'`;
    const circle = findCircle({ key, object: value }, [...path, link], cleared);
    if (circle) return circle;
  }
  cleared.add(link.object);
}

export function wordCircularJson(root: unknown): string {
  const heading = 'Converting circular structure to JSON';
  const [start, ...links] = findCircle({ key: '', object: Object(root) }, [], new Set()) ?? [];
  const closing = links.pop();
  if (!start || !closing) return heading;
  const named = ({ object }: Link) => `object with constructor '${object.constructor?.name ?? 'Object'}'`;
  const lines = links.map((link) => `|     ${link.key} -> ${named(link)}`);
  if (lines.length > 2) lines.splice(1, lines.length - 2, '|     ...');
  return [heading, `--> starting at ${named(start)}`, ...lines, `--- ${closing.key} closes the circle`].join('\n    ');
}
