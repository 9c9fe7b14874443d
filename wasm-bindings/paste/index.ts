/** Every run passes through here, so it holds only cheap checks. What they find is handled by modules loaded on demand. */
import type { NativeHint } from '../native.ts';
import type { Hint, HostInfo, Run } from '../types/engine.ts';

export interface Prepared {
  script: string;
  html: string;
  module?: boolean;
  /** The source is a whole page, so `html` has its offsets, and ranges in it are ranges of the source. */
  isPage?: boolean;
}

export interface Evidence {
  source: string;
  run: Run;
  hosts: HostInfo[];
  /** What the engine and the host noticed. */
  found: NativeHint[];
  /** Words the end at an API. Importing it would split the entry bundle in two, which loads later. */
  notModelled(api: string): string;
}

/** A shebang, a tag, a Markdown fence, or type arguments, which would also parse as two comparisons. */
const MAY_BE_WRAPPED = /^\s*(#!|<)|(^|[\r\n])[^\S\r\n]*(```|~~~)|\w<[\w\s,.|[\]]+>\(/;

/** Makes pasted text into a program. Every character of the script keeps its offset. */
export async function prepare(
  source: string,
  { html, module, host }: { html: string; module: boolean | undefined; host: HostInfo },
): Promise<Prepared> {
  const program = { script: source, html, module };
  return MAY_BE_WRAPPED.test(source) ? (await import('./unwrap.ts')).unwrap(program, host) : program;
}

/** For a script that does not parse: the same without its types, if it is TypeScript. */
export const readAsTypeScript = async (script: string) => (await import('./unwrap.ts')).withoutTypes(script);

/** Says why a run failed, and words its syntax error as V8 does. */
export async function explain(evidence: Evidence): Promise<Hint[]> {
  const { run, found } = evidence;
  const failed =
    /syntax|unsupported/.test(run.end.reason) || run.output.some(({ text }) => text.includes('ReferenceError'));
  return failed || found.length > 0 ? (await import('./diagnose.ts')).diagnose(evidence) : [];
}
