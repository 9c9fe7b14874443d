/** As V8 writes one, then as Firefox and WebKit do. More text may follow the last on its line. */
const STACK_FRAME =
  /\n[ \t]+at [^\n]*?(:\d+:\d+\)?|<anonymous>\)?|\((index \d+|native)\))(?=[\s,}\]]|$)|\n[^@\n]*@(http\S*:\d+|\[native code])/g;
const OPENS = /[[{(]$/;
const CLOSES = /^[\]})]/;
const TABLE_START = /^┌/;
const TABLE_REST = /^[│├└]/;

/**
 * Splits printed text into entries that don't depend on how it was laid out: a value or a table that spreads over
 * several lines is one entry, and blank lines and stack traces are none.
 */
export function entriesOf(text: string): string[] {
  const entries: string[] = [];
  const lines = text
    .replace(/\r\n?/g, '\n')
    .replace(STACK_FRAME, '')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  for (let start = 0; start < lines.length; ) {
    const end = endOfEntry(lines, start);
    entries.push(lines.slice(start, end).join(' '));
    start = end;
  }
  return entries;
}

const MAX_ENTRY_LINES = 500;

function endOfEntry(lines: string[], start: number): number {
  const first = lines[start] ?? '';
  if (TABLE_START.test(first)) {
    let end = start + 1;
    while (TABLE_REST.test(lines[end] ?? '')) end++;
    return end;
  }
  let depth = OPENS.test(first) ? 1 : 0;
  for (let at = start + 1; depth > 0 && at < Math.min(lines.length, start + MAX_ENTRY_LINES); at++) {
    const line = lines[at] ?? '';
    depth += Number(OPENS.test(line)) - Number(CLOSES.test(line));
    if (depth === 0) return at + 1;
  }
  return start + 1;
}

/** Words and numbers, in lower case. Chinese and Japanese have no spaces, so each character is a word. */
export const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(
      /(?<![\p{L}\d-])-?\d+(?:\.\d+)?(?![\p{L}\d])|[\p{sc=Han}\p{Emoji_Presentation}]|(?:(?!\p{sc=Han})[\p{L}\p{M}\d_])+/gu,
    ) ?? [];
