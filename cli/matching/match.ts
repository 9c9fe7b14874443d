// Decides whether lines that were seen or claimed are an order that the model lists.
import { distance } from 'fastest-levenshtein';
import { wordsOf } from './lines.ts';
import { isVolatile, MASK, mask } from './volatile.ts';

/** From the closest to the farthest. `wording` is the same order; `content` has other lines, or other values. */
const KINDS = ['same', 'wording', 'order', 'content'] as const;

export interface Match {
  kind: (typeof KINDS)[number];
  /** The first entry that differs in that way. */
  at: number;
}

export const isSameOrder = ({ kind }: Match) => kind === 'same' || kind === 'wording';

interface Entry {
  text: string;
  words: string[];
}

/** Each runtime words its own errors. */
const BUILT_IN_ERROR =
  /(Type|Reference|Range|Syntax|Abort|Timeout|Aggregate)Error|is not (a |defined|iterable)|Cannot (read|set|access)|Failed to|aborted|Unexpected /;
/** Consoles show more or less of a table, an element, a function or an instance of a class. */
const TABLE = /^┌/;
const INSTANCE = /\b[A-Z]\w*(\(\d+\))? [{[]|<[a-z]|\[(\w*Function|class)/;
const LITERAL = /\d|^(true|false|null|undefined|nan)$/;
const MAX_COMPARED = 300;
const MAX_DIFFERING = 200;

function without(words: string[], others: string[]): string[] {
  const known = new Set(others);
  return words.filter((word) => !known.has(word));
}

/** 0 for equal words, up to 1 for nothing in common. */
function gap(a: Entry, b: Entry): number {
  const [x = '', y = ''] = [a, b].map(({ words }) => words.join(' ').slice(0, MAX_COMPARED));
  return x === y ? 0 : distance(x, y) / Math.max(x.length, y.length);
}

export class Matcher {
  readonly #volatile: boolean;
  /** The words that the program itself supplies. Those in its output are its values, not a runtime's wording. */
  readonly #vocabulary: Set<string>;

  /** `world` is any other text that the program can print, such as its markup and routes. */
  constructor(source: string, world: unknown = '') {
    this.#volatile = isVolatile(source);
    this.#vocabulary = new Set(wordsOf(`${source} ${JSON.stringify(world)}`));
  }

  /** Equal for outputs that differ only in times and random values. */
  keyOf(entries: string[]): string {
    return entries.map((text) => this.#entry(text).text).join('\n');
  }

  /** The closest of the model's orders. */
  nearest(seen: string[], orders: string[][]): Match & { order: number } {
    const matches = orders.map((entries, order) => ({ ...this.match(seen, entries), order }));
    const closest = (a: Match, b: Match) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || b.at - a.at;
    return matches.sort(closest)[0] ?? { kind: 'content', at: 0, order: 0 };
  }

  match(seenTexts: string[], modelTexts: string[]): Match {
    const [seen = [], model = []] = [seenTexts, modelTexts].map((texts) => texts.map((text) => this.#entry(text)));
    const pairs = seen.slice(0, model.length).map((entry, at) => ({ at, seen: entry, model: model[at] as Entry }));
    const differing = pairs.filter((pair) => pair.seen.text !== pair.model.text);
    if (seen.length !== model.length) return this.#matchRegrouped(seen, model, differing[0]?.at ?? pairs.length);
    // Two entries are out of order if each fits better in the other's place.
    const suspects = differing.slice(0, MAX_DIFFERING);
    const moved = suspects.find((a) =>
      suspects.some(
        (b) => gap(a.seen, b.model) + gap(b.seen, a.model) < gap(a.seen, a.model) + gap(b.seen, b.model) - 1e-9,
      ),
    );
    const kinds = differing.map((pair) => ({ at: pair.at, kind: this.#compare(pair.seen, pair.model) }));
    const other = kinds.find((match) => !isSameOrder(match));
    if (!moved) return other ?? kinds.find(({ kind }) => kind === 'wording') ?? { kind: 'same', at: seen.length };
    return { kind: 'order', at: Math.min(moved.at, other?.at ?? moved.at) };
  }

  #entry(text: string): Entry {
    const shown = (this.#volatile ? mask(text) : text).replace(/\s+/g, ' ').trim();
    // Browsers put `Object` or `Array(3)` or `(3)` before what Node shows bare.
    const words = wordsOf(shown.replace(/\bObject (?=\{)|(\bArray)?(\(\d+\))? ?(?=\[)/g, ' '));
    return { text: shown, words: words.length > 0 ? words : [shown] };
  }

  /** The same words may be broken into lines another way, as in "1, 2, 3". */
  #matchRegrouped(seen: Entry[], model: Entry[], at: number): Match {
    const [a = [], b = []] = [seen, model].map((entries) => entries.flatMap(({ text }) => wordsOf(text)));
    if (a.join(' ') === b.join(' ')) return { kind: 'wording', at };
    return { kind: a.sort().join(' ') === b.sort().join(' ') ? 'order' : 'content', at };
  }

  #compare(seen: Entry, model: Entry): Match['kind'] {
    if (gap(seen, model) === 0) return 'wording';
    const onlySeen = without(seen.words, model.words);
    const onlyModel = without(model.words, seen.words);
    if (this.#volatile && this.#differInNumbersOnly(seen, model)) return 'same';
    const isValue = (word: string) => LITERAL.test(word) || this.#vocabulary.has(word);
    const related = onlyModel.length < model.words.length || /error/i.test(seen.text);
    if (BUILT_IN_ERROR.test(model.text) && related && ![...onlySeen, ...onlyModel].every(isValue)) return 'wording';
    // The same words in another order, as in a list of results that was filled in a race.
    if (onlySeen.length + onlyModel.length === 0) return seen.words.length === model.words.length ? 'order' : 'content';
    const oneSided = onlySeen.length === 0 || onlyModel.length === 0;
    if (TABLE.test(model.text) || (oneSided && INSTANCE.test(model.text))) return 'wording';
    if ([...onlySeen, ...onlyModel].some(isValue)) return 'content';
    return oneSided || gap(seen, model) <= 0.5 ? 'wording' : 'content';
  }

  #differInNumbersOnly(seen: Entry, model: Entry): boolean {
    const isNumber = (word = '') => word === MASK || /\d/.test(word);
    return (
      seen.words.length === model.words.length &&
      seen.words.every((word, at) => word === model.words[at] || (isNumber(word) && isNumber(model.words[at])))
    );
  }
}
