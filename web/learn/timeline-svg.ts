import type { Span } from '../../wasm-bindings/index.ts';
import type { Locale } from '../messages/index.ts';
import type { Narrator } from '../messages/narrator.ts';
import { type Colour, palette } from '../theme/palette.ts';
import type { Scale } from './timeline/axis.ts';
import { Chart, type ChartedRun } from './timeline/chart.ts';
import { Drawing } from './timeline/drawing.ts';
import { escapeXml, FONT_SIZE, fitting, tag } from './timeline/markup.ts';

/** How many spans to ask a run for. More could not be told apart. */
export const MAX_SPANS = 900;

export interface TimelineOptions {
  /** Pixels. */
  width?: number;
  theme?: 'light' | 'dark';
  scale?: Scale;
  locale?: Locale;
}

const PADDING = 10;
const CAPTION = 17;

/** A whole run as an SVG file that needs no style sheet, font or script. */
export function timelineSvg(
  run: ChartedRun,
  spans: Span[],
  narrator: Narrator,
  { width = 1000, theme = 'light', scale = 'readable', locale = 'en' }: TimelineOptions = {},
): string {
  const chart = new Chart(run, spans, narrator, locale, scale);
  const colour = (name: Colour) => palette[name][theme];
  const inner = width - 2 * PADDING;
  const mono = 'ui-monospace, Menlo, Consolas, monospace';
  const drawing = new Drawing(chart, { width: inner, from: 0, to: 1, spans, colour, mono });
  const notes = [...chart.summary().map(({ text }) => text), `${run.host.label}. ${chart.words.scaleNotes[scale]}`];
  const captions = notes.map((note, index) =>
    tag(
      'text',
      { x: 6, y: chart.height + (index + 1) * CAPTION - 2, fill: colour(index < notes.length - 1 ? 'bad' : 'muted') },
      escapeXml(fitting(inner, note)),
    ),
  );
  const height = chart.height + notes.length * CAPTION + 2 * PADDING;
  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: 'img',
      lang: locale,
      'font-family': 'system-ui, sans-serif',
      'font-size': FONT_SIZE,
    },
    tag('title', {}, escapeXml(chart.words.chart)),
    tag('rect', { width, height, rx: 10, fill: colour('surface') }),
    tag('g', { transform: `translate(${PADDING} ${PADDING})` }, String(drawing), ...captions),
  );
}
