import { escape as escapeHtml } from 'html-escaper';
import { describeWindow } from '../commands/orders.ts';
import { type Column, captionOf, columnGroups, conclusionOf, rowsOf } from './layout.ts';
import type { CompareReport, RuntimeReport } from './report.ts';

const STYLE = `
:root { color-scheme: light dark; --line: light-dark(#d9dde3, #363c46); --soft: light-dark(#f5f6f8, #1d2128);
  --dim: light-dark(#59616e, #a0a8b5); --bad: light-dark(#b4232c, #ff9299) }
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.5 system-ui, sans-serif;
  background: light-dark(#fff, #14171c); color: light-dark(#1b1f27, #e6e9ee) }
h1 { font-size: 1.5rem; margin-bottom: .25rem; overflow-wrap: anywhere }
h2 { font-size: 1.15rem; margin: 2rem 0 0 }
h2 + p { margin-top: 0; color: var(--dim) }
pre, td { font: 14px/1.5 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere }
pre { padding: .75rem 1rem; border-radius: 8px; background: var(--soft) }
table { width: 100%; margin: 1rem 0; border-collapse: collapse; table-layout: fixed }
th, td { padding: .25rem .75rem; border: 1px solid var(--line); text-align: left; vertical-align: top }
th { background: var(--soft) }
th small { display: block; font-weight: 400 }
.usual, .listed { color: light-dark(#15703b, #6fd694) }
.unlisted { color: var(--bad) }
.inconclusive { color: light-dark(#855700, #efc15b) }
.marked { color: var(--bad); font-weight: 700; box-shadow: inset 3px 0 var(--bad) }`;

function table(columns: Column[]): string {
  const head = columns.map(
    ({ title, note, verdict = '' }) => `<th scope="col">${title}<small class="${verdict}">${note}</small></th>`,
  );
  const rows = rowsOf(columns, (text, marked) => `<td${marked ? ' class="marked"' : ''}>${escapeHtml(text)}</td>`);
  return `<table>${[head, ...rows].map((cells) => `<tr>${cells.join('')}</tr>`).join('\n')}</table>`;
}

const section = (runtime: RuntimeReport) => `<h2>${escapeHtml(runtime.label)}</h2>
<p>${escapeHtml(captionOf(runtime))} It assumes that ${describeWindow(runtime.model.window)}.</p>
${columnGroups(runtime).map(table).join('\n')}`;

/** One file, with no script and no request. */
export function reportAsHtml(report: CompareReport): string {
  const { verdict, text } = conclusionOf(report);
  const title = `${escapeHtml(report.file)}: the model and real runtimes`;
  const skipped = report.skipped.map(({ runtime, reason }) => `<li>${escapeHtml(`${runtime}: ${reason}`)}</li>`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${STYLE}</style>
<h1>${title}</h1>
<p class="${verdict}"><strong>${escapeHtml(text)}</strong></p>
<pre>${escapeHtml(report.source.trimEnd())}</pre>
${report.runtimes.map(section).join('\n')}
${skipped.length > 0 ? `<h2>Skipped</h2><ul>${skipped.join('')}</ul>` : ''}
</html>
`;
}
