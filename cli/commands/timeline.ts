import { MAX_SPANS, type TimelineOptions, timelineSvg } from '../../web/learn/timeline-svg.ts';
import type { Locale } from '../../web/messages/index.ts';
import { reportEnding } from '../ending.ts';
import { writeText } from '../files.ts';
import { narratorOf } from '../narrator.ts';
import { runSnippet, type SnippetFlags } from '../snippet.ts';
import { safe } from '../terminal.ts';

export async function action(path: string, flags: SnippetFlags & TimelineOptions & { lang: Locale; out?: string }) {
  const { name, run } = await runSnippet(path, flags);
  const { width, theme, scale, lang: locale, out } = flags;
  if (run.end.reason !== 'syntax-error') {
    const spans = run.timeline({ maxSpans: MAX_SPANS });
    const svg = timelineSvg(run, spans, await narratorOf(run, locale), { width, theme, scale, locale });
    if (out) await writeText(out, svg);
    else console.log(safe(svg));
  }
  reportEnding(name, run);
}
