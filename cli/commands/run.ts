import type { Level, OutputLine } from '../../wasm-bindings/index.ts';
import { reportEnding } from '../ending.ts';
import { runSnippet, type SnippetFlags } from '../snippet.ts';
import { colors, printJson, safe } from '../terminal.ts';

const PAINT: Partial<Record<Level, (text: string) => string>> = { warn: colors.yellow, error: colors.red };

export const showLine = ({ level, text }: OutputLine) => (PAINT[level] ?? String)(safe(text));

export async function action(path: string, flags: SnippetFlags): Promise<void> {
  const { name, run } = await runSnippet(path, flags);
  const { host, output, pageText, end, hints, steps, duration } = run;
  if (flags.json) printJson({ host: host.id, output, pageText, end, hints, steps, duration });
  else {
    // Every level goes to one stream, as two could be shown out of order.
    if (output.length > 0) console.log(output.map(showLine).join('\n'));
    if (pageText) console.error(`Page text: ${safe(pageText)}`);
  }
  reportEnding(name, run);
}
