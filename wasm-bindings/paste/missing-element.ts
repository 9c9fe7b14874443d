import { escape as escapeHtml } from 'html-escaper';
import type { NativeHint } from '../native.ts';
import type { Hint } from '../types/engine.ts';
import { hint } from './hint.ts';
import type { Evidence } from './index.ts';
import { applyEdits } from './text.ts';

const NAME = '[\\p{L}\\p{N}_-]+';
const ATTRIBUTE = `\\[(${NAME})(?:[~|^$*]?=(?:"([^"]*)"|'([^']*)'|(${NAME})))?\\]`;
const PART = new RegExp(`([#.]?)(${NAME})|${ATTRIBUTE}|\\s*>\\s*|\\s+`, 'guy');
const VOID = /^(area|br|hr|img|input|link|meta)$/;
/** The parser drops these anywhere else. */
const PARENTS: Record<string, string> = { td: 'tr', th: 'tr', tr: 'tbody', tbody: 'table', thead: 'table' };
const GUESSES: [RegExp, string][] = [
  [/btn|button|submit/i, 'button'],
  [/input|field|search/i, 'input'],
  [/form/i, 'form'],
  [/list/i, 'ul'],
];

interface Step {
  tag?: string;
  attributes: Map<string, string>;
}

/** One step for each element from the outermost in, or undefined for a selector that takes more than that. */
function stepsOf(selector: string): Step[] | undefined {
  let step: Step = { attributes: new Map() };
  const steps = [step];
  let read = 0;
  for (const [text, mark, name, attribute, ...values] of selector.matchAll(PART)) {
    read += text.length;
    const { attributes } = step;
    if (attribute) attributes.set(attribute, values.find((value) => value !== undefined) ?? '');
    else if (!name) {
      step = { attributes: new Map() };
      steps.push(step);
    } else if (mark === '#') attributes.set('id', name);
    else if (mark === '.') attributes.set('class', `${attributes.get('class') ?? ''} ${name}`.trim());
    else step.tag = name.toLowerCase();
  }
  return read === selector.length && read > 0 ? steps : undefined;
}

/** Markup that `selector` matches, if it only names elements, ids, classes and attributes. */
function markupFor(selector: string): string | undefined {
  const steps = stepsOf(selector.trim());
  if (!steps) return undefined;
  let markup = '';
  let inner = '';
  const wrap = (tag: string, attributes = '', label = '') => {
    markup = `<${tag}${attributes}>${VOID.test(tag) ? '' : `${markup || label}</${tag}>`}`;
    inner = tag;
  };
  const addParentsUpTo = (tag?: string) => {
    for (let parent = PARENTS[inner]; parent && parent !== tag; parent = PARENTS[inner]) wrap(parent);
  };
  for (const step of steps.toReversed()) {
    const name = step.attributes.get('id') ?? step.attributes.get('class') ?? '';
    const guess = step.attributes.has('name') ? 'input' : GUESSES.find(([pattern]) => pattern.test(name))?.[1];
    const tag = step.tag ?? (markup ? undefined : guess) ?? 'div';
    if (/^(html|body)$/.test(tag)) continue;
    const attributes = [...step.attributes].map(([key, value]) => ` ${key}="${escapeHtml(value)}"`).join('');
    addParentsUpTo(tag);
    wrap(
      tag,
      attributes,
      /^(ul|ol|form|table|tbody|thead|tr|select|textarea)$/.test(tag) ? '' : escapeHtml(name || tag),
    );
  }
  addParentsUpTo();
  return markup || undefined;
}

/** Any of the fixes adds every missing element, since a snippet needs them all. */
export function missingElements({ source, run }: Evidence, misses: NativeHint[]): Hint[] {
  const { html } = run.program;
  const added = [...new Set(misses.flatMap(({ subject }) => markupFor(subject) ?? []))].join('\n');
  const scriptAt = html && source.includes(html.trim()) ? source.search(/<script\b/i) : -1;
  const fix =
    scriptAt < 0
      ? { html: [html.trimEnd(), added].filter(Boolean).join('\n') }
      : { source: applyEdits(source, [{ start: scriptAt, end: scriptAt, text: `${added}\n` }]) };
  return misses.map(({ subject, range }) =>
    hint('missing-element', subject, { range, fix: markupFor(subject) ? fix : undefined }),
  );
}
