import { transform } from 'sucrase';
import { blankOutside, type Token, tokenize } from './text.ts';

export interface TypeScriptReading {
  /** With spaces in place of its types. */
  stripped?: string;
  /** If it needs code of its own, as an enum does: all of it as JavaScript, at other offsets. */
  compiled?: string;
  /** Where it stops being TypeScript. */
  errorAt?: number;
}

function withLines(text: string): (Token & { line: number })[] {
  let line = 0;
  return tokenize(text).map((token, index, tokens) => {
    line += text.slice(tokens[index - 1]?.start ?? 0, token.start).split('\n').length - 1;
    return { ...token, line };
  });
}

/** Sucrase keeps lines but not columns, so this finds each token that it kept on the same line of the source. */
function findKept(written: ReturnType<typeof withLines>, compiled: string): Token[] | undefined {
  const kept: Token[] = [];
  let at = 0;
  const tokens = withLines(compiled);
  for (const [index, { value, line }] of tokens.entries()) {
    // It moves a bracket down to its arrow, past a return type of several lines.
    const mayHaveMoved = value === ')' && tokens[index + 1]?.value === '=>';
    const fits = (token: (typeof tokens)[0]) => token.value === value && (token.line === line || mayHaveMoved);
    let next = at;
    for (let seen = written[next]; seen && seen.line <= line && !fits(seen); ) seen = written[++next];
    const token = written[next];
    if (token && fits(token)) {
      kept.push(token);
      at = next + 1;
    } else if (value !== ';') {
      return undefined;
    }
  }
  return kept;
}

/** No line may end between parameters and their arrow, so the bracket takes the place of the return type's end. */
const joinArrows = (script: string) => script.replace(/\)( *[\r\n]\s*) =>/g, ' $1)=>');

/** Sucrase backtracks, and on some broken text for ever. This text throws once it has been read over too often. */
function withReadingBudget(script: string): string {
  let reads = 1e6 + 100 * script.length;
  return Object.assign(script, {
    charCodeAt(at: number) {
      if (--reads < 0) throw new Error('Too ambiguous.');
      return script.charCodeAt(at);
    },
  });
}

export function readTypeScript(script: string): TypeScriptReading {
  let compiled: string;
  try {
    compiled = transform(withReadingBudget(script), {
      transforms: ['typescript'],
      disableESTransforms: true,
      keepUnusedImports: true,
    }).code;
  } catch (error) {
    return { errorAt: (error as { pos?: number }).pos };
  }
  const written = withLines(script);
  const kept = findKept(written, compiled);
  // Sucrase drops a namespace, code and all.
  if (
    written.some(
      ({ value }, at) =>
        value === 'namespace' && written[at + 2]?.value === '{' && written[at - 1]?.value !== 'declare',
    )
  )
    return {};
  if (!kept) return { compiled };
  return kept.length < written.length ? { stripped: joinArrows(blankOutside(script, kept)) } : {};
}
