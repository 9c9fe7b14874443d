import { css, html } from 'lit';
import type { compare } from '../messages/en/compare.ts';
import { type Alignment, align, type Likeness, type Output } from './align.ts';

/** Rows drawn, and how many of them stand before a late first difference. */
const ROWS = 200;
const LEAD = 20;
const CHARACTERS = 500;

export interface Column {
  heading?: unknown;
  /** Absent while there is none; `instead` then says why. */
  output?: Output | undefined;
  instead?: unknown;
}

/** For a column that stands beside the console: what it is held against, and how many lines the console has printed. */
interface Alone {
  reference?: Output;
  reached?: number;
}

export const tableStyles = css`
  table { width: 100%; border-spacing: 0; table-layout: fixed; }
  th, td { padding: 0.15em 0.45em; text-align: start; vertical-align: top; overflow-wrap: anywhere; }
  thead th { position: sticky; z-index: 1; top: 0; border-bottom: 1px solid var(--ls-line); background: var(--ls-surface); font-weight: 600; }
  td { height: 24px; }
  td.mono { line-height: 1.5; }
  td span { white-space: pre-wrap; }
  tbody th { padding-top: 0.7em; color: var(--ls-muted); font-size: 0.88em; font-weight: 550; }
  td.different { color: var(--ls-bad); }
  .ahead td.mono { color: var(--ls-muted); font-weight: 300; }
  .pill { vertical-align: middle; }
  .first td:not([rowspan]) { background: var(--ls-highlight); color: var(--ls-text); font-weight: 700; }
  .first td:first-child { border-radius: 0.45em 0 0 0.45em; }
  .first td:last-child { border-start-end-radius: 0.45em; border-end-end-radius: 0.45em; }
  td b { margin-left: 0.6em; font-weight: 400; }
  td.wording b { color: var(--ls-muted); }
`;

/** How each column stands to the first that has output, and the first row at which any parts from it. */
export function alignColumns(
  columns: Column[],
  reference = columns.find(({ output }) => output)?.output,
): { alignments: (Alignment | undefined)[]; first?: number } {
  const alignments = columns.map(({ output }) => reference && output && align(reference, output));
  const rows = alignments.flatMap((alignment) => alignment?.firstDifference ?? []);
  return { alignments, first: rows.length ? Math.min(...rows) : undefined };
}

/** Outputs in columns, row against row, with the first difference marked. */
export function outputTable(
  t: typeof compare.english,
  columns: Column[],
  { reference, reached = Number.POSITIVE_INFINITY }: Alone = {},
) {
  const { alignments, first } = alignColumns(columns, reference);
  const headed = columns.some(({ heading }) => heading);
  const total = Math.max(1, ...columns.map(({ output }) => output?.lines.length ?? 0));
  const from = first !== undefined && first >= ROWS ? first - LEAD : 0;
  const to = Math.min(total, from + ROWS);
  const hasPage = columns.some(({ output }) => output?.pageText);
  const printed = columns.some(({ output }) => !output || output.lines.length);
  const cell = (text: string | undefined, likeness: Likeness = 'same') => {
    const mark =
      likeness === 'same'
        ? ''
        : html`<b role="img" title=${t.likeness[likeness]} aria-label=${t.likeness[likeness]}>${likeness === 'wording' ? '≈' : '≠'}</b>`;
    const short = text && text.length > CHARACTERS ? `${text.slice(0, CHARACTERS)}…` : text;
    return html`<td class="mono ${likeness}"><span>${short}</span>${mark}</td>`;
  };
  const across = (text: string) => html`<tr><th colspan=${columns.length}>${text}</th></tr>`;
  const row = (index: number) =>
    html`<tr class=${index === first ? 'first' : index < reached ? '' : 'ahead'}>${columns.map(
      ({ output, instead }, at) => {
        if (!output) return index === from ? html`<td class="empty" rowspan=${to - from}>${instead}</td>` : '';
        if (!index && !output.lines.length && first !== 0) return html`<td class="empty">${t.silent}</td>`;
        return cell(output.lines[index]?.text, alignments[at]?.rows[index]);
      },
    )}</tr>`;
  const pageIsFirst = first === undefined && alignments.some((alignment) => alignment?.page === 'different');
  return html`<table>
    ${headed ? html`<thead><tr>${columns.map(({ heading }) => html`<th scope="col">${heading}</th>`)}</tr></thead>` : ''}
    <tbody>
      ${from ? across(t.earlier(from)) : ''}
      ${printed || !hasPage ? Array.from({ length: to - from }, (_, index) => row(from + index)) : ''}
      ${to < total ? across(t.later(total - to)) : ''}
      ${hasPage ? html`${across(t.pageText)}<tr class=${pageIsFirst ? 'first' : ''}>${columns.map(({ output }, at) => cell(output?.pageText?.replace(/\s*\n\s*/g, '\n'), alignments[at]?.page))}</tr>` : ''}
    </tbody>
  </table>`;
}
