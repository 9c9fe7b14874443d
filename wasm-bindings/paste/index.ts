import { explainMissingElement } from '../missing-element.ts';
import type { NativeHint } from '../native.ts';
import type { Hint, HostInfo, Run } from '../types/engine.ts';

export interface Prepared {
  script: string;
  html: string;
  module?: boolean;
}

/** Makes pasted text into a program. Every character of the script keeps its offset. */
export async function prepare(
  source: string,
  { html, module }: { html: string; module: boolean | undefined; host: HostInfo },
): Promise<Prepared> {
  return { script: source.replace(/^#!.*/, (line) => ' '.repeat(line.length)), html, module };
}

/** Says why a run failed. `found` holds what the engine and the host noticed. */
export async function explain({
  run,
  found,
}: {
  source: string;
  run: Run;
  hosts: HostInfo[];
  found: NativeHint[];
}): Promise<Hint[]> {
  return found.map((hint) =>
    hint.code === 'missing-element'
      ? explainMissingElement(hint, run.program.html)
      : { ...hint, message: `${hint.code}: ${hint.subject}` },
  );
}
