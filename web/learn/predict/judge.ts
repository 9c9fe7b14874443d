import type { Order } from '../../../wasm-bindings/index.ts';

export type Printing = Pick<Order, 'output' | 'pageText' | 'end'>;

export interface ExpectedLine {
  text: string;
  /** Absent for the page's text. */
  step?: number;
}

export interface Verdict {
  /** The order that the guess keeps to for longest. */
  order: number;
  guess: string[];
  expected: ExpectedLine[];
  /** The first row that differs. Absent if the guess is right. */
  wrongAt?: number;
}

const tidy = (text: string) => text.trim().replace(/\s+/g, ' ');
export const splitLines = (text: string) =>
  text
    .split(/\r\n?|\n/)
    .map(tidy)
    .filter(Boolean);

/** What there is to guess: the console's lines without stack traces, or the page's for code that prints only there. */
export function expectedLines({ output, pageText }: Printing): ExpectedLine[] {
  if (!output.length) return splitLines(pageText).map((text) => ({ text }));
  return output.flatMap(({ text, step }) =>
    splitLines(text.replace(/^\s+at .*(:\d+|\))$/gm, '')).map((line) => ({ text: line, step })),
  );
}

/** A line without what nobody could or should get exactly right: case, quotes, spacing and measured times. */
const gist = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\d.]+\s*ms\b/g, 'ms')
    .replace(/['"`‘’“”\s]/g, '');

/** Says whether a typed line means a printed one. It is lenient only where that can't mix up two lines. */
function matcher(expected: ExpectedLine[]) {
  const meanings = new Map<string, string | undefined>();
  for (const text of new Set(expected.map((line) => line.text))) {
    meanings.set(gist(text), meanings.has(gist(text)) ? undefined : text);
  }
  const texts = new Set(expected.map((line) => line.text));
  return (typed: string) => (texts.has(typed) ? typed : meanings.get(gist(typed)));
}

function compare(typed: string[], printing: Printing, order: number): Verdict {
  const expected = expectedLines(printing);
  const meaning = matcher(expected);
  const [only = ''] = typed;
  // People also answer on one line: "1, 3, 2".
  const pieces = [/\s*(?:[,;，、→]|->)\s*/, /\s+/].map((separator) => only.split(separator).filter(Boolean));
  const oneLine = typed.length === 1 && !meaning(only) && pieces.find((parts) => parts.length && parts.every(meaning));
  const guess = oneLine || typed;
  // A program that never ends has no last line to reach.
  const rows = printing.end.reason === 'limit' && guess.length ? guess.length : Math.max(guess.length, expected.length);
  for (let row = 0; row < rows; row++) {
    const [mine, theirs] = [guess[row], expected[row]];
    if (mine === undefined || !theirs || meaning(mine) !== theirs.text) return { order, guess, expected, wrongAt: row };
  }
  return { order, guess, expected };
}

/** A guess is right if it is any of the orders. Of equally near orders, the earliest is taken. */
export function judge(guess: string[], [first, ...others]: [Printing, ...Printing[]]): Verdict {
  const reach = ({ wrongAt = Number.POSITIVE_INFINITY }: Verdict) => wrongAt;
  return others.reduce(
    (best, order, index) => {
      const verdict = compare(guess, order, index + 1);
      return reach(verdict) > reach(best) ? verdict : best;
    },
    compare(guess, first, 0),
  );
}
