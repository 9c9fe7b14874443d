/** What word processors, blogs and input methods do to code on its way here. */
import { unescape as unescapeHtml } from 'html-escaper';
import type { Hint } from '../types/engine.ts';
import { hint } from './hint.ts';
import { applyEdits, type Edit, rangeOf, tokenize } from './text.ts';

/** `script` is the source with its fence or markup blanked out, so edits found in one apply to the other. */
export interface Texts {
  source: string;
  script: string;
}

const INVISIBLE = /[\u00AD\u180E\u200B-\u200F\u202A-\u202E\u2060-\u2069]/gu;
const QUOTES: Record<string, string> = { "'": '‘’‚′＇', '"': '“”„″＂«»「」' };
const LOOKALIKES: Record<string, string> = {
  '。': '.',
  '、': ',',
  '【': '[',
  '】': ']',
  '《': '<',
  '》': '>',
  '–': '-',
  '—': '-',
  '−': '-',
  '×': '*',
  '⇒': '=>',
};
const ENTITY = /&(?:lt|gt|amp|quot|apos|nbsp|#\d{2,3}|#x[\da-f]{2});/gi;
/** Each mended string changes how the rest is read, so the work is bounded by this many characters read. */
const READING_BUDGET = 4_000_000;

type Mend = Edit & { code: 'curly-quotes' | 'full-width' | 'zero-width'; subject: string };

/** The first string that a typographic quote opens or closes. The quotes inside it stay. */
function findQuotes(script: string): Mend[] {
  for (const token of tokenize(script)) {
    const isUnclosed = token.type === 'StringLiteral' && !token.closed;
    const opener = token.value.charAt(0);
    const [text, curly] =
      Object.entries(QUOTES).find(([straight, marks]) => (isUnclosed ? straight : marks).includes(opener)) ?? [];
    if (!text) continue;
    const at = (start: number): Mend => ({
      code: 'curly-quotes',
      subject: script.charAt(start),
      start,
      end: start + 1,
      text,
    });
    const rest = /.*/.exec(script.slice(token.start + 1))?.[0] ?? '';
    // An apostrophe has a letter after it.
    const closer = rest.search(new RegExp(`[${curly}${text}](?!\\p{L})`, 'u'));
    const ends = [token.start, ...(closer < 0 ? [] : [token.start + 1 + closer])];
    const mends = ends.filter((start) => script[start] !== text).map(at);
    if (mends.length > 0) return mends;
  }
  return [];
}

function findMends(given: string): Mend[] {
  const mends: Mend[] = [];
  let script = given;
  for (let read = 0; read < READING_BUDGET; read += script.length) {
    const quotes = findQuotes(script);
    if (quotes.length === 0) break;
    mends.push(...quotes);
    script = applyEdits(script, quotes);
  }
  for (const { type, value, start, end } of tokenize(script)) {
    // A terminal's colour.
    const colour = value === '\x1B' && /^\[[\d;]*m/.exec(script.slice(end, end + 24))?.[0];
    if (colour) mends.push({ code: 'zero-width', subject: 'U+001B', start, end: end + colour.length, text: '' });
    if (type !== 'Invalid' && type !== 'IdentifierName') continue;
    for (const { 0: mark, index } of value.matchAll(INVISIBLE)) {
      const subject = `U+${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
      mends.push({ code: 'zero-width', subject, start: start + index, end: start + index + 1, text: '' });
    }
    const text = /^[\uFF01-\uFF5E]$/.test(value) ? value.normalize('NFKC') : type === 'Invalid' && LOOKALIKES[value];
    if (text) mends.push({ code: 'full-width', subject: value, start, end, text });
  }
  return mends.sort((a, b) => a.start - b.start);
}

/** One hint of each kind. The fix of any mends them all. */
export function wrongCharacters({ source, script }: Texts): Hint[] {
  const mends = findMends(script);
  const fix = { source: applyEdits(source, mends) };
  return [...new Set(mends.map(({ code }) => code))].flatMap((code) => {
    const first = mends.find((mend) => mend.code === code);
    return first ? hint(code, first.subject, { range: rangeOf(source, first), fix }) : [];
  });
}

function decode(entity: string): string {
  if (entity[1] === '#') return String.fromCharCode(Number(entity.slice(2, -1).replace(/^x/i, '0x')));
  return entity === '&nbsp;' ? ' ' : unescapeHtml(entity.toLowerCase());
}

/** An entity in a string may be meant, but one among the code shows that all of it was escaped. */
export function htmlEntities({ source, script }: Texts): Hint[] {
  const edits = [...script.matchAll(ENTITY)].map(({ 0: entity, index }) => ({
    start: index,
    end: index + entity.length,
    text: decode(entity),
  }));
  const ampersands = new Set(
    tokenize(script).flatMap(({ value, end }) => (value.endsWith('&') && value.length <= 2 ? end - 1 : [])),
  );
  const first = edits.find(({ start }) => ampersands.has(start));
  if (!first) return [];
  const fix = { source: applyEdits(source, edits) };
  return [hint('html-entities', script.slice(first.start, first.end), { range: rangeOf(source, first), fix })];
}

export function lineNumbers({ source, script }: Texts): Hint[] {
  const numbered = [...script.matchAll(/^[ \t\u00A0\uFEFF]*(\d+)(?:[.:)]| *[|│])?[ \t\u00A0]?/gm)];
  const lines = script.match(/^.*\S/gm)?.length ?? 0;
  const counts = numbered.every((match, at) => at === 0 || Number(match[1]) > Number(numbered[at - 1]?.[1]));
  const edits = numbered.map(({ 0: prefix, index }) => ({ start: index, end: index + prefix.length, text: '' }));
  const [first] = edits;
  if (!first || !counts || edits.length < 0.8 * lines) return [];
  return [hint('line-numbers', '', { range: rangeOf(source, first), fix: { source: applyEdits(source, edits) } })];
}

/** Dots can become a comment where a statement or a last item may stand, but not where a value must. */
export function placeholders({ source, script }: Texts): Hint[] {
  const tokens = tokenize(script);
  const indexAt = new Map(tokens.map(({ start }, index) => [start, index]));
  const found = [...script.matchAll(/\.{3,}|…+/g)].flatMap(({ 0: dots, index: start }) => {
    const at = indexAt.get(start) ?? -1;
    const end = start + dots.length;
    const after = script.slice(end, end + 80);
    if (at < 0 || (dots === '...' && !/^[ \t]*([\r\n)\]};,]|\/[/*]|$)/.test(after))) return [];
    const needsValue = /^(.*=|=>|:|\?|await|new)$/.test(tokens[at - 1]?.value ?? '') || /^\s*,/.test(after);
    return { start, end, text: `/* ${dots} */`, dots, needsValue };
  });
  const [first] = found;
  if (!first) return [];
  const fix = found.some(({ needsValue }) => needsValue) ? undefined : { source: applyEdits(source, found) };
  return [hint('placeholder', first.dots, { range: rangeOf(source, first), fix })];
}
