import { AWAIT_OUTSIDE_ASYNC, isAboutLastToken, wordSyntaxError } from '../../guest/language/syntax-errors.ts';
import type { Hint } from '../types/engine.ts';
import type { SourceRange } from '../types/trace.ts';
import { htmlEntities, lineNumbers, placeholders, type Texts, wrongCharacters } from './damage.ts';
import { hint } from './hint.ts';
import type { Evidence } from './index.ts';
import { missingElements } from './missing-element.ts';
import { hostOfFamily, missingModule, otherHost, undeclaredNames } from './names.ts';
import { findNewerSyntax } from './newer-syntax.ts';
import { rangeOf, type Token, tokenize } from './text.ts';
import { isPage, readTypes } from './unwrap.ts';

const PREFIX = 'SyntaxError: ';

/** QuickJS names a point, and for some errors one just past the fault. */
function findOffender(tokens: Token[], message: string, point: number): number {
  const found = tokens.findIndex(({ end }) => end > point);
  const at = found < 0 ? tokens.length : found;
  const isOnName = tokens[at]?.type === 'IdentifierName' && /^(function|class|\*)$/.test(tokens[at - 1]?.value ?? '');
  return isAboutLastToken(message) && !isOnName ? at - 1 : at;
}

/** Gives the run's end V8's message, and the range of the token at fault. */
function sharpenSyntaxError(
  { source, notModelled, run: { end, host, program } }: Evidence,
  point: number,
): SourceRange {
  const tokens = tokenize(program.script);
  const message = end.message?.replace(PREFIX, '') ?? '';
  const at = findOffender(tokens, message, point);
  const before = tokens.slice(0, at).map(({ value }) => value);
  const api = findNewerSyntax(tokens, at, message, host.id);
  const worded = wordSyntaxError(message, { token: tokens[at]?.value ?? '', before });
  // At the end of the source, there is only the last token to mark.
  const token = tokens[worded === AWAIT_OUTSIDE_ASYNC ? at - 1 : at] ?? tokens.at(-1);
  const range = rangeOf(source, token ?? { start: point, end: point });
  Object.assign(end, { range, line: range.line, column: range.column }, worded && { message: PREFIX + worded });
  if (api) Object.assign(end, { reason: 'unsupported', api, message: notModelled(api) });
  return range;
}

async function explainSyntaxError(evidence: Evidence, texts: Texts, point: number): Promise<Hint[]> {
  const { source, script } = texts;
  const range = sharpenSyntaxError(evidence, point);
  if (evidence.run.end.reason === 'unsupported') return [];
  if (isPage(script)) return [hint('html-page', '', { fix: { host: hostOfFamily(evidence, 'browser') } })];
  // The first of these can hide or mimic the later ones.
  for (const find of [lineNumbers, htmlEntities, wrongCharacters, placeholders]) {
    const hints = find(texts);
    if (hints.length > 0) return hints;
  }
  if (/^<[a-z>]/i.test(script.slice(range.start)) && /<\/[\w.]*>|\/>/.test(script)) return [hint('jsx', '', { range })];
  if (script.slice(range.start, range.end) === 'await') return [hint('await-outside-async', '', { range })];
  const { compiled, errorAt = 0 } = await readTypes(script);
  if (compiled) return [hint('typescript-code', '', { fix: { source: compiled } })];
  const token = tokenize(script).find(({ end }) => end > errorAt);
  const failsAtType = /^(:|\?|as|interface|[A-Z]\w*)$/.test(script.slice(range.start, range.end));
  const further = failsAtType && token && rangeOf(source, token);
  return further && further.line > range.line ? [hint('typescript-error', '', { range: further })] : [];
}

export async function diagnose(evidence: Evidence): Promise<Hint[]> {
  const { source, run, found } = evidence;
  const texts = { source, script: run.program.script };
  if (run.end.limit === 'nesting') return [];
  if (run.end.reason === 'syntax-error') return explainSyntaxError(evidence, texts, run.end.range?.start ?? 0);

  const withCode = (wanted: string) => found.filter(({ code }) => code === wanted);
  const hints = [
    ...withCode('other-host')
      .flatMap((noticed) => otherHost(evidence, noticed))
      .slice(0, 1),
    ...missingModule(evidence),
    ...missingElements(evidence, withCode('missing-element')),
    ...withCode('call-depth').map(({ subject, range }) =>
      hint('call-depth', Number(subject).toLocaleString('en'), { range }),
    ),
    ...withCode('nesting').map(({ range }) => hint('nesting', '', { range })),
  ];
  const names = undeclaredNames(
    evidence,
    withCode('other-host').map(({ subject }) => subject),
  );
  // `a &gt; b` and a name with a joiner in it both parse, and fail only when they run.
  const damage = names.length > 0 ? [...htmlEntities(texts), ...wrongCharacters(texts)] : [];
  return [...hints, ...(damage.length > 0 ? damage : names)];
}
