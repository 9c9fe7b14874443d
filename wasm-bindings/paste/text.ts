import jsTokens, { type Token as Lexeme } from 'js-tokens';
import type { SourceRange } from '../types/trace.ts';

export interface Span {
  start: number;
  end: number;
}

export type Token = Lexeme & Span;
export type Edit = Span & { text: string };

/** Spaces in place of all but the line breaks, so that what follows keeps its position. */
export const blank = (text: string) => text.replace(/[^\r\n]/g, ' ');

export const blankOutside = (text: string, kept: Span[]) =>
  applyEdits(
    blank(text),
    kept.map((span) => ({ ...span, text: text.slice(span.start, span.end) })),
  );

/** The edits are in order, and do not overlap. */
export function applyEdits(text: string, edits: Edit[]): string {
  const pieces = edits.map((edit, index) => text.slice(edits[index - 1]?.end ?? 0, edit.start) + edit.text);
  return pieces.join('') + text.slice(edits.at(-1)?.end ?? 0);
}

// Each search for damage reads the same text.
let latest: { script: string; tokens: Token[] } | undefined;

/** Without spaces and comments. Any text has tokens, however broken it is. */
export function tokenize(script: string): Token[] {
  if (latest?.script === script) return latest.tokens;
  const tokens: Token[] = [];
  let end = 0;
  for (const token of jsTokens(script)) {
    const start = end;
    end += token.value.length;
    if (!/Comment$|WhiteSpace|LineTerminator/.test(token.type)) tokens.push(Object.assign(token, { start, end }));
  }
  latest = { script, tokens };
  return tokens;
}

export function rangeOf(source: string, { start, end }: Span): SourceRange {
  const lines = source.slice(0, start).split(/\r\n?|\n/);
  return { source: 'script', start, end, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
