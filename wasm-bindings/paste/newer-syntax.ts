/** Syntax that real runtimes have and QuickJS lacks. It is no mistake of the snippet's. */
import type { Token } from './text.ts';

type Feature = { api: string; firstNode: number };

function inRegExp(literal: string, message: string): Feature | undefined {
  if (/\/[a-z]*v[a-z]*$/.test(literal)) return { api: 'the regular expression flag v', firstNode: 20 };
  if (message === 'invalid group' && /\(\?[ims-]+:/.test(literal)) {
    return { api: 'flags inside a regular expression', firstNode: 24 };
  }
  const repeatsName = message === 'duplicate group name' && /\(\?(<\w+>).*\|.*\(\?\1/.test(literal);
  return repeatsName ? { api: 'a group name in two alternatives', firstNode: 24 } : undefined;
}

/** `at` is the token where the parser stopped, with `message`. */
function featureAt(tokens: Token[], at: number, message: string): Feature | undefined {
  const [before, token, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (token?.type === 'RegularExpressionLiteral') return inRegExp(token.value, message);
  if (token?.value === 'with' && before?.type === 'StringLiteral' && after?.value === '{') {
    return { api: 'import attributes', firstNode: 20 };
  }
  const declares = tokens.slice(Math.max(at - 1, 0), at + 3).map(({ value }) => value);
  // There, a value is an error in every engine.
  const isInForAwait = tokens[at - 2]?.value === '(' && tokens[at - 3]?.value === 'await';
  return /^(await )?using [\w$]+ (=|of)( |$)/.test(declares.join(' ')) && !(isInForAwait && declares.includes('='))
    ? { api: 'using declarations', firstNode: 24 }
    : undefined;
}

/** Its name, if the host has it. */
export function findNewerSyntax(tokens: Token[], at: number, message: string, host: string): string | undefined {
  const feature = featureAt(tokens, at, message);
  const major = Number(/^node(\d+)/.exec(host)?.[1] ?? Number.POSITIVE_INFINITY);
  return feature && major >= feature.firstNode ? feature.api : undefined;
}
