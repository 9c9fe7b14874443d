import type { OutputLine } from '../../wasm-bindings/index.ts';

export interface Line {
  text: string;
  level?: string | undefined;
  /** What printed it: the offset at which its call ends, or `error` for what nothing caught. */
  call?: number | 'error' | undefined;
}

export interface Output {
  lines: Line[];
  /** Absent when it is not known. */
  pageText?: string | undefined;
  /** It was cut off, so more may have followed. */
  partial?: boolean;
}

/** `wording`: the same thing at the same place, but with other formatting, times or values. */
export type Likeness = 'same' | 'wording' | 'different';

export interface Alignment {
  /** One for each row that both outputs can speak for. */
  rows: Likeness[];
  page: Likeness;
  /** The worst of the rows and the page. */
  overall: Likeness;
  /** The first row that is `different`. */
  firstDifference?: number | undefined;
}

// Views compare the same outputs again at every step, and an output may have 10,000 lines.
const simulatedLines = new WeakMap<OutputLine[], Line[]>();
const comparedRows = new WeakMap<Line[], WeakMap<Line[], { counted: string; rows: Likeness[] }>>();

export function simulatedOutput(run: { output: OutputLine[]; pageText: string; end: { reason: string } }): Output {
  const lines =
    simulatedLines.get(run.output) ??
    run.output.map(({ text, level, via, range }): Line => {
      if (via === 'uncaught' || via === 'unhandled-rejection') return { text, level, call: 'error' };
      return { text, level, call: range?.source === 'script' ? range.end : undefined };
    });
  simulatedLines.set(run.output, lines);
  return { lines, pageText: run.pageText, partial: ['limit', 'unsupported'].includes(run.end.reason) };
}

const hasDigit = (token: string) => /\d/.test(token);
const tokensOf = (text: string) => text.match(/[\p{L}\p{N}_]+(?:\.\d+)?|\S/gu) ?? [];
const sorted = (items: Iterable<unknown>) => [...items].sort().join('\n');

/**
 * Tells apart the lines that one call printed, by the parts of their text that both sides agree on: a word that both
 * print equally often, and the nth number of a line if both print the same such numbers. Times drop out that way.
 */
function distinguisher(ours: string[], theirs: string[]): (text: string) => string {
  const count = Math.min(ours.length, theirs.length);
  const balance = new Map<string, number>();
  const unstable = new Set<string>();
  const labelled = (text: string) => {
    let numbers = 0;
    return tokensOf(text).map((token) => ({ token, slot: hasDigit(token) ? `#${numbers++}` : token }));
  };
  const weigh = (texts: string[], weight: number) => {
    for (const { token, slot } of texts.slice(0, count).flatMap(labelled)) {
      const key = `${slot} ${token}`;
      balance.set(key, (balance.get(key) ?? 0) + weight);
    }
  };
  weigh(ours, 1);
  weigh(theirs, -1);
  for (const [key, difference] of balance) if (difference) unstable.add(key.slice(0, key.indexOf(' ')));
  return (text) =>
    labelled(text)
      .flatMap(({ token, slot }) => (unstable.has(slot) ? [] : token))
      .join(' ');
}

/** Names each line of two outputs, so that a line has the same name in both wherever it stands. */
export function nameLines(reference: Line[], other: Line[]): [string[], string[]] {
  const known = new Set(reference.map(({ call }) => call));
  // A real run can't always tell that a console method was itself the callback, and then names an unrelated call.
  const callOf = ({ call }: Line) => (known.has(call) ? call : undefined);
  const texts = (lines: Line[], call: Line['call']) =>
    lines.flatMap((line) => (callOf(line) === call ? line.text : []));
  const namers = new Map([...known].map((call) => [call, distinguisher(texts(reference, call), texts(other, call))]));
  const name = (line: Line) => {
    const words = namers.get(callOf(line))?.(line.text) ?? line.text;
    // Engines put the words of one error in different orders.
    return `${callOf(line)} ${line.call === 'error' ? sorted(words.split(' ')) : words}`;
  };
  return [reference.map(name), other.map(name)];
}

const CALENDAR = /\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|AM|PM)\b/g;

function comparePages(ours: string, theirs: string): Likeness {
  const squeezed = (text: string) => text.replace(/\s/g, '');
  if (squeezed(ours) === squeezed(theirs)) return 'same';
  const numbers = (text: string) => sorted(text.match(/\d+/g) ?? []);
  const masked = (text: string) => squeezed(text.replace(CALENDAR, '').replace(/\d+([.,]\d+)?/g, '0'));
  const rearranged = numbers(ours) === numbers(theirs);
  return !rearranged && masked(ours) === masked(theirs) ? 'wording' : 'different';
}

function compareRows(reference: Line[], other: Line[], length: number): Likeness[] {
  const known = comparedRows.get(reference) ?? new WeakMap();
  const last = known.get(other);
  // A real run's lines grow while it lasts.
  const counted = `${length} ${reference.length} ${other.length}`;
  if (last?.counted === counted) return last.rows;
  const [ours, theirs] = [reference.slice(0, length), other.slice(0, length)];
  let names: [string[], string[]] | undefined;
  const rows = Array.from({ length }, (_, row): Likeness => {
    if (ours[row]?.text === theirs[row]?.text) return 'same';
    names ??= nameLines(ours, theirs);
    return names[0][row] === names[1][row] ? 'wording' : 'different';
  });
  comparedRows.set(reference, known.set(other, { counted, rows }));
  return rows;
}

/** Compares two outputs of one program by the calls that printed them, row by row. */
export function align(reference: Output, other: Output): Alignment {
  const cutAt = ({ lines, partial }: Output) => (partial ? lines.length : Number.POSITIVE_INFINITY);
  const length = Math.min(cutAt(reference), cutAt(other), Math.max(reference.lines.length, other.lines.length));
  const rows = compareRows(reference.lines, other.lines, length);
  const [ourPage, theirPage] = [reference, other].map(({ partial, pageText }) => (partial ? undefined : pageText));
  const page = ourPage === undefined || theirPage === undefined ? 'same' : comparePages(ourPage, theirPage);
  const overall = (['different', 'wording'] as const).find((worst) => page === worst || rows.includes(worst)) ?? 'same';
  const first = rows.indexOf('different');
  return { rows, page, overall, firstDifference: first < 0 ? undefined : first };
}

/** Which of several outputs is most like `other`: an identical one, one in the same order, or the last to part. */
export function nearest(candidates: Output[], other: Output): { index: number; alignment: Alignment } | undefined {
  const score = ({ overall, rows, page, firstDifference }: Alignment) =>
    overall === 'different'
      ? (firstDifference ?? rows.length)
      : Number.MAX_SAFE_INTEGER - [...rows, page].filter((row) => row === 'wording').length;
  return candidates
    .map((candidate, index) => ({ index, alignment: align(candidate, other) }))
    .sort((a, b) => score(b.alignment) - score(a.alignment))[0];
}
