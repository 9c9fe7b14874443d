import type { Span } from '../../../wasm-bindings/index.ts';
import { capitalise, quotable } from '../../messages/narrator.ts';
import type { Colour } from '../../theme/palette.ts';
import type { Bar, Chart } from './chart.ts';
import type { Finding } from './findings.ts';
import { escapeXml, FONT_SIZE, fitting, tag, textWidth } from './markup.ts';

export interface View {
  width: number;
  /** The part of the axis that shows, within 0 to 1. */
  from: number;
  to: number;
  /** Those that lie in that part. */
  spans: Span[];
  /** The item whose causes stand out. */
  focus?: number | undefined;
  colour: (name: Colour) => string;
  mono: string;
}

const MARGIN = 8;
/** With more bars than this in view, only the arrows that lead to the focus are drawn. */
const UNCROWDED = 90;
const MOST_LINES = 300;

/** Where the plot lies, to the right of the lanes' labels. */
export function plotOf(chart: Chart, width: number) {
  const labels = Math.max(...chart.lanes.map(({ label }) => textWidth(label)));
  const left = Math.min(labels + MARGIN + 4, width * 0.26);
  return { left, width: Math.max(1, width - left - MARGIN) };
}

/** One picture of a chart, as SVG markup. */
export class Drawing {
  #left: number;
  #right: number;
  #bars: Bar[];
  #findings: Finding[];

  constructor(
    private chart: Chart,
    private view: View,
  ) {
    const plot = plotOf(chart, view.width);
    this.#left = plot.left;
    this.#right = plot.left + plot.width;
    this.#bars = chart.bars(view.spans);
    this.#findings = chart.findings(view.spans);
  }

  #pixel(x: number) {
    const { from, to } = this.view;
    return this.#left + ((x - from) / (to - from)) * (this.#right - this.#left);
  }

  #x(step: number, time?: number) {
    return this.#pixel(this.chart.axis.at(step, time));
  }

  #shows(x: number) {
    return x >= this.#left - 0.5 && x <= this.#right + 0.5;
  }

  /** The part in view of a stretch, wide enough to see. */
  #box(from: number, to: number) {
    const x = Math.max(from, this.#left);
    return to < this.#left || from > this.#right
      ? undefined
      : { x, width: Math.max(1.5, Math.min(to, this.#right) - x) };
  }

  #boxOf(span: Span) {
    return this.#box(this.#x(span.startStep, span.startTime), this.#x(span.endStep, span.endTime));
  }

  #text(text: string, x: number, middle: number, colour: Colour, attributes = {}) {
    const place = { x, y: middle + FONT_SIZE * 0.35, fill: this.view.colour(colour) };
    return text && tag('text', { ...place, ...attributes }, escapeXml(text));
  }

  #lanes() {
    const { colour, width } = this.view;
    return this.chart.lanes.flatMap(({ id, label, top, rows, rowHeight }) => {
      const height = rows * rowHeight;
      const mainThread = ['tasks', 'microtasks', 'frames'].includes(id);
      const band = { x: 2, y: top - 3, width: width - 4, height: height + 4, rx: 5, fill: colour('sunken') };
      return [
        mainThread ? tag('rect', band) : '',
        this.#text(
          fitting(this.#left - MARGIN, label),
          MARGIN - 2,
          top + height / 2 - 1,
          mainThread ? 'text' : 'muted',
        ),
      ];
    });
  }

  /** Times are marked where turns start and end, those at the longest stretches first. */
  #ruler() {
    const { chart, view } = this;
    const grain = (chart.axis.timeAt(view.to) - chart.axis.timeAt(view.from)) / 100;
    const moments = view.spans
      .flatMap((span) => (span.state === 'running' ? span : []))
      .flatMap((span) => [
        { x: this.#x(span.startStep, span.startTime), time: span.startTime },
        { x: this.#x(span.endStep, span.endTime), time: span.endTime },
      ])
      .filter(({ x }) => this.#shows(x))
      .sort((a, b) => a.x - b.x)
      .map((moment, index, all) => ({ ...moment, jump: moment.time - (all[index - 1]?.time ?? -Number.MAX_VALUE) }))
      .sort((a, b) => b.jump - a.jump);
    const marked: { from: number; to: number; text: string }[] = [];
    return moments.flatMap(({ x, time }) => {
      const text = chart.time(time, grain);
      const from = x + textWidth(text) > this.#right ? x - textWidth(text) - 3 : x + 3;
      const to = from + textWidth(text);
      if (marked.some((other) => other.text === text || (from < other.to + 16 && to > other.from - 16))) return [];
      marked.push({ from, to, text });
      return [
        tag('path', { d: `M${x.toFixed(1)} 3V${chart.height - 3}`, stroke: view.colour('line') }),
        this.#text(text, from < x ? to : from, 7, 'muted', { 'text-anchor': from < x ? 'end' : undefined }),
      ];
    });
  }

  #idle() {
    const { chart } = this;
    const lane = chart.lanes.find(({ id }) => id === 'tasks');
    const turns = this.view.spans.filter(({ state }) => state === 'running').sort((a, b) => a.startStep - b.startStep);
    let latest = turns[0];
    return turns.map((next) => {
      const last = latest ?? next;
      if (next.endStep > last.endStep) latest = next;
      const gap = next.startTime - last.endTime;
      const box = this.#box(this.#x(last.endStep, last.endTime), this.#x(next.startStep, next.startTime));
      if (!lane || !box || gap < 0.5) return '';
      const time = chart.time(gap, Math.min(1, gap / 5));
      const text = fitting(box.width - 4, chart.words.idle(time), time, '');
      return this.#text(text, box.x + box.width / 2, lane.top + 9.5, 'muted', { 'text-anchor': 'middle' });
    });
  }

  #output() {
    const { chart, view } = this;
    const lane = chart.lanes.find(({ id }) => id === 'console');
    const [first, last] = [chart.axis.stepAt(view.from) - 1, view.to < 1 ? chart.axis.stepAt(view.to) + 1 : Infinity];
    const inView = chart.run.output.filter(({ step }) => step >= first && step <= last);
    const every = Math.ceil(inView.length / MOST_LINES);
    const lines = inView
      .filter((_, index) => index % every === 0)
      .map(({ text, step }) => ({ text: quotable(text), x: this.#x(step) }))
      .filter(({ x }) => this.#shows(x));
    let taken = this.#left;
    return lines.map(({ text, x }, index) => {
      const middle = (lane?.top ?? 0) + 5;
      const [before, after] = [x - taken - 10, (lines[index + 1]?.x ?? view.width + 6) - x - 12];
      const leftwards = textWidth(text) > after && before > after && index === lines.length - 1;
      const label = fitting(leftwards ? before : after, text);
      taken = x + 5 + textWidth(label);
      return tag(
        'g',
        { class: 'line' },
        tag('title', {}, escapeXml(text)),
        tag('circle', { cx: x, cy: middle, r: 2.5, fill: view.colour('text') }),
        this.#text(label, x + (leftwards ? -5 : 5), middle, 'text', {
          'font-family': view.mono,
          'text-anchor': leftwards ? 'end' : undefined,
        }),
      );
    });
  }

  #bar({ span, top, height }: Bar) {
    const { chart, view } = this;
    const box = this.#boxOf(span);
    if (!box) return '';
    const { state, item, count } = span;
    const tone = chart.tone(span);
    const paint = view.colour(tone);
    const look = {
      running: { fill: paint },
      queued: { fill: paint, 'fill-opacity': 0.45 },
      waiting: { fill: view.colour('surface'), stroke: paint, 'stroke-dasharray': '3 2' },
    }[state];
    const { kind, own } = chart.name(span);
    const finding = this.#findings.find((found) => found.span === span && found.kind !== 'starving');
    const mark = finding && this.#mark(finding, top, height);
    const room = Math.min(box.width, (mark?.textFrom ?? Infinity) - box.x) - 7;
    const names = count > 1 ? [`${kind} ×${count}`, `×${count}`, ''] : [`${kind} ${own}`.trim(), own || kind];
    const about = chart.words.states[state](chart.narrator.item(item).it, chart.time(span.endTime - span.startTime));
    return tag(
      'g',
      { class: state, 'data-item': item.id },
      tag('title', {}, escapeXml(count > 1 ? chart.words.merged(count) : capitalise(about.replaceAll('`', '')))),
      tag('rect', { ...box, y: top, height, rx: Math.min(4, height / 2, box.width / 3), ...look }),
      mark?.markup ?? '',
      state === 'queued'
        ? ''
        : this.#text(fitting(room, ...names), box.x + 4, top + height / 2, state === 'running' ? 'surface' : tone, {
            'font-family': view.mono,
          }),
    );
  }

  /** A finding: a striped stretch that ends in a label. */
  #mark(finding: Finding, y: number, height: number) {
    const { chart, view } = this;
    const { kind, span, until } = finding;
    const due = kind === 'late' ? this.#pixel(chart.axis.atTime(span.item.due ?? 0)) : -Infinity;
    const box = this.#box(Math.max(due, this.#x(span.startStep, span.startTime)), this.#x(until.step, until.time));
    if (!box) return;
    const text = fitting(box.width - 10, chart.remark(finding), '');
    const width = text ? textWidth(text) + 8 : 0;
    const x = box.x + box.width - width;
    const bad = view.colour('bad');
    const markup = tag(
      'g',
      { class: kind },
      tag('rect', { ...box, y, height, rx: 4, fill: 'url(#ls-stripes)', stroke: bad, 'stroke-width': 1.5 }),
      tag('rect', { x, width, y, height, rx: 4, fill: bad }),
      this.#text(text, x + width / 2, y + height / 2, 'surface', { 'text-anchor': 'middle', 'font-weight': 600 }),
    );
    return { markup, textFrom: kind === 'late' ? box.x : x };
  }

  #starving() {
    return this.#findings.map((finding) => {
      const lane = this.chart.lanes.find(({ id }) => id === 'microtasks');
      return (finding.kind === 'starving' && lane && this.#mark(finding, lane.top, lane.rowHeight - 2)?.markup) || '';
    });
  }

  /** Each item's way: from the turn that caused it, through its places, to its own turn. */
  #arrows() {
    const { focus, colour } = this.view;
    const bars = this.#bars.filter(({ span }) => span.count === 1).sort((a, b) => a.span.startStep - b.span.startStep);
    const turns = bars.filter(({ span }) => span.state === 'running');
    const latest = new Map<number, Bar>();
    const causes = new Map<number, number>();
    const links = bars.flatMap((to) => {
      const { item, startStep, startTime } = to.span;
      const from =
        latest.get(item.id) ?? turns.findLast(({ span }) => span.startStep < startStep && span.endStep >= startStep);
      if (from && !latest.has(item.id)) causes.set(item.id, from.span.item.id);
      latest.set(item.id, to);
      const x = this.#x(startStep, startTime);
      return from && from.top !== to.top && this.#shows(x) ? { from, to, x } : [];
    });
    const chain = new Set<number>();
    for (let id = focus; id !== undefined && !chain.has(id); id = causes.get(id)) chain.add(id);
    const strong = ({ to }: { to: Bar }) => chain.has(to.span.item.id);
    const drawn = links.length > UNCROWDED ? links.filter(strong).slice(-UNCROWDED / 3) : links;
    return drawn.map((link) => {
      const { from, to, x } = link;
      const down = from.top < to.top;
      const [start, end] = down ? [from.top + from.height, to.top] : [from.top, to.top + to.height];
      const back = down ? -4 : 4;
      return tag('path', {
        class: 'arrow',
        d: `M${(x + 0.7).toFixed(1)} ${start}V${end}m-2.5 ${back}l2.5 ${-back}l2.5 ${back}`,
        fill: 'none',
        stroke: colour(this.chart.tone(to.span)),
        'stroke-width': strong(link) ? 1.8 : 1,
        opacity: strong(link) ? undefined : 0.55,
      });
    });
  }

  toString() {
    const stripe = tag('path', { d: 'M1 0V6', stroke: this.view.colour('bad'), 'stroke-width': 1.5, opacity: 0.55 });
    const tile = { width: 6, height: 6, patternUnits: 'userSpaceOnUse', patternTransform: 'rotate(45)' };
    return [
      tag('pattern', { id: 'ls-stripes', ...tile }, stripe),
      ...this.#lanes(),
      ...this.#ruler(),
      ...this.#arrows(),
      ...this.#idle(),
      ...this.#bars.map((bar) => this.#bar(bar)),
      ...this.#starving(),
      ...this.#output(),
    ].join('');
  }
}
