/** Hints for a name or a module that is not there. */
import { distance } from 'fastest-levenshtein';
import type { NativeHint } from '../native.ts';
import type { Hint } from '../types/engine.ts';
import { hint } from './hint.ts';
import type { Evidence } from './index.ts';
import { applyEdits, rangeOf, type Token, tokenize } from './text.ts';

const NODE_MODULE =
  /^(node:|(assert|async_hooks|buffer|child_process|cluster|console|crypto|dgram|diagnostics_channel|dns|domain|events|fs|http|http2|https|inspector|module|net|os|path|perf_hooks|process|querystring|readline|repl|stream|string_decoder|timers|tls|tty|url|util|v8|vm|worker_threads|zlib)(\/|$))/;
const COMMON_GLOBALS =
  'console Promise setTimeout setInterval setImmediate clearTimeout clearInterval queueMicrotask requestAnimationFrame process document window fetch Error Date JSON Math Object Array'.split(
    ' ',
  );
/** The newest host of each family has these, and some other does not. */
const NEWER_GLOBAL = {
  browser: /^(scheduler|requestIdleCallback|cancelIdleCallback|TaskController)$/,
  node: /^(globalThis|queueMicrotask|fetch|performance|structuredClone|AbortController|AbortSignal|EventTarget|Event|CustomEvent|MessageChannel|TextEncoder|TextDecoder|WeakRef|Iterator)$/,
} as Record<string, RegExp>;

const otherFamily = ({ run, hosts }: Evidence) => hosts.find(({ family }) => family !== run.host.family)?.id;
export const hostOfFamily = ({ hosts }: Evidence, wanted: string) => hosts.find(({ family }) => family === wanted)?.id;

/** The tokens that name a variable rather than a property. */
const variablesOf = (tokens: Token[]) =>
  tokens.filter(({ type }, at) => type === 'IdentifierName' && !/^\??\.$/.test(tokens[at - 1]?.value ?? ''));

const printed = ({ run }: Evidence, words: string) => run.output.some(({ text }) => text.includes(words));

/** Hosts notice every look-up, but code that only tests for a name runs as it should. */
export function otherHost(evidence: Evidence, { subject, range }: NativeHint): Hint[] {
  const tokens = tokenize(evidence.source);
  const isTested = tokens.some(({ value }, at) => value === subject && tokens[at - 1]?.value === 'typeof');
  const isUsed = variablesOf(tokens).some(({ value }) => value === subject);
  if (!printed(evidence, `${subject} is not defined`) && (isTested || !isUsed)) return [];
  return [hint('other-host', subject, { range, fix: { host: otherFamily(evidence) } })];
}

export function missingModule(evidence: Evidence): Hint[] {
  const { source, run } = evidence;
  const name = /^(?:import ?|require)\(?'(.*)'\)?$/.exec(run.end.api ?? '')?.[1];
  if (!name) return [];
  const literal = tokenize(source).find(({ type, value }) => type === 'StringLiteral' && value.slice(1, -1) === name);
  const range = literal ? rangeOf(source, literal) : run.end.range;
  if (!NODE_MODULE.test(name)) return [hint(/^[./]/.test(name) ? 'other-file' : 'package', name, { range })];
  if (run.host.family === 'node') return [];
  return [hint('other-host', name, { range, fix: { host: hostOfFamily(evidence, 'node') } })];
}

function explainName(evidence: Evidence, name: string): Hint[] {
  const { source, run } = evidence;
  const tokens = tokenize(run.program.script.trim() ? run.program.script : source);
  const declared = tokens.filter((_, at) => /^(let|const|var|function|class)$/.test(tokens[at - 1]?.value ?? ''));
  const uses = variablesOf(tokens).filter(({ value }) => value === name);
  // One that is declared elsewhere is a lesson about scope, and the error says it all.
  if (!uses[0] || declared.some(({ value }) => value === name)) return [];
  const range = rangeOf(source, uses[0]);
  const newest = hostOfFamily(evidence, run.host.family);
  if (newest !== run.host.id && NEWER_GLOBAL[run.host.family]?.test(name)) return [hint('newer-host', name, { range })];
  const isNear = (other: string) =>
    other !== name &&
    distance(other.toLowerCase(), name.toLowerCase()) <= Math.min(Math.floor(name.length / 5), 2) &&
    !/\d/.test(name + other);
  const [text, ...others] = [...new Set([...declared.map(({ value }) => value), ...COMMON_GLOBALS])].filter(isNear);
  if (!text || others.length > 0) return [hint('undeclared', name, { range })];
  const fix = {
    source: applyEdits(
      source,
      uses.map((use) => ({ ...use, text })),
    ),
  };
  return [hint('misspelled', text, { range, fix })];
}

/** `explained` are the names that other hints cover. */
export function undeclaredNames(evidence: Evidence, explained: unknown[]): Hint[] {
  const MOST = 3;
  const names = evidence.run.output.flatMap(
    ({ level, text }) => (level === 'error' && /ReferenceError: (\S+) is not defined/.exec(text)?.[1]) || [],
  );
  return [...new Set(names)]
    .filter((name) => !explained.includes(name))
    .slice(0, MOST)
    .flatMap((name) => explainName(evidence, name));
}
