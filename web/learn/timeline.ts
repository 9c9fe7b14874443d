import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import type { RemoteRun } from '../client/engine.ts';
import { coalesce } from '../client/latest.ts';
import { SessionElement } from '../components/base.ts';
import { Query } from '../components/query.ts';
import { panelWords } from '../messages/en/panels.ts';
import { timelineWords } from '../messages/en/timeline.ts';
import { Narrator } from '../messages/narrator.ts';
import { segmented, segmentedStyles } from '../playground/segmented.ts';
import { icon, plusIcon, warnIcon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import type { Axis, Scale } from './timeline/axis.ts';
import { Chart } from './timeline/chart.ts';
import { Drawing, plotOf } from './timeline/drawing.ts';
import { FONT_SIZE } from './timeline/markup.ts';
import { Viewport } from './timeline/viewport.ts';
import { MAX_SPANS, timelineSvg } from './timeline-svg.ts';

const minusIcon = icon('M3 8h10');
const saveIcon = icon('M8 2.5v8L5 7.5M8 10.5l3-3M3 13.5h10');
/** The chart's pixels are those of text of this size, and grow with it. */
const BASE_SIZE = 13;
const WHOLE = new Viewport();

const stepAt = (run: RemoteRun, axis: Axis, x: number) =>
  axis.scale === 'true' ? run.ask('stepAtTime', x * run.duration) : axis.stepAt(x);

/** The run over virtual time. Dragging scrubs; the wheel, a pinch and the buttons zoom. */
@customElement('ls-timeline')
export class Timeline extends SessionElement {
  static override styles = [
    shared,
    segmentedStyles,
    css`
      :host { container-type: inline-size; overflow: var(--ls-scroll, auto); }
      .tools { display: flex; flex-wrap: wrap; align-items: center; justify-content: end; gap: 0.2em 0.4em; padding: 0.3em 0.5em 0.2em 0.7em; font-size: 0.93em; }
      .remarks { display: flex; flex: 1 1 12em; flex-wrap: wrap; align-items: center; gap: 0.3em; min-width: 0; }
      .remarks p { font-size: 0.9em; line-height: 1.15; text-wrap: balance; }
      .pill { min-height: 24px; font-size: 0.95em; white-space: normal; }
      .segmented button { min-height: max(24px, 1.9em); }
      input { width: 9em; height: 24px; margin: 0; accent-color: var(--ls-accent); }
      .chart { position: relative; margin: 0 0.3em; cursor: col-resize; touch-action: pan-y; user-select: none; }
      .chart svg { display: block; width: 100%; }
      .playhead { position: absolute; inset-block: 0.9em 0.2em; width: 2px; margin-left: -1px; background: var(--ls-text); pointer-events: none; }
      .playhead::before { content: ''; position: absolute; top: -1px; left: -4px; border: 5px solid transparent; border-top-color: var(--ls-text); }
      p.concealed { padding: 1em; }
      @container (width < 44em) {
        .remarks { flex-basis: 100%; }
        .remarks:not(:has(.pill)), .export span { display: none; }
        input { flex: 1; width: 2em; }
      }
    `,
  ];

  @state() private scale: Scale = 'readable';
  @state() private viewport = WHOLE;
  @state() private width = 0;
  /** The point of the axis last dragged to. */
  #dragged = 0;
  /** Until the next run's chart is ready the last one stays, so that the page does not jump as the reader types. */
  #shown?: Chart;
  #fingers = new Map<number, number>();
  #followed?: object;
  // Drawing changes the height, which must not happen while sizes are being reported.
  #resizes = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      const unit = Number.parseFloat(getComputedStyle(this).fontSize) / BASE_SIZE;
      this.width = this.clientWidth / unit || 0;
    }),
  );

  #chart = new Query(
    this,
    () => [this.scale, this.session.locale],
    async (run, scale, locale) => {
      const spans = await run.ask('timeline', { maxSpans: MAX_SPANS });
      this.viewport = WHOLE;
      return new Chart(run, spans, new Narrator(run, locale), locale, scale);
    },
  );

  /** Where the overview has merged spans, a zoomed view asks for its own. */
  #detail = new Query(
    this,
    () => [this.#chart.value, this.viewport],
    async (run, chart, { from, to, size }) => {
      if (!chart || size === 1 || chart.overview.every(({ count }) => count === 1)) return;
      const [fromStep, last] = await Promise.all([stepAt(run, chart.axis, from), stepAt(run, chart.axis, to)]);
      return run.ask('timeline', { fromStep, toStep: Math.min(last + 1, run.steps - 1), maxSpans: MAX_SPANS });
    },
  );

  override connectedCallback() {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  get #playhead() {
    const { state } = this.session;
    return (state && this.#chart.value?.axis.at(state.step, state.time)) ?? 0;
  }

  override willUpdate() {
    if (this.session.state !== this.#followed && !this.#fingers.size)
      this.viewport = this.viewport.showing(this.#playhead);
    this.#followed = this.session.state;
  }

  #shareAt(event: MouseEvent, chart: Chart) {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const plot = plotOf(chart, this.width);
    return Math.min(1, Math.max(0, (((event.clientX - box.left) / box.width) * this.width - plot.left) / plot.width));
  }

  #scrub = coalesce(async () => {
    const { session } = this;
    const { run } = session;
    const axis = this.#chart.value?.axis;
    session.pause();
    if (run && axis) await session.seek(await stepAt(run, axis, this.#dragged));
  });

  #drag(event: PointerEvent, chart: Chart) {
    const fingers = this.#fingers;
    const share = this.#shareAt(event, chart);
    const before = fingers.get(event.pointerId);
    if (event.type === 'pointerdown' ? event.button : before === undefined) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, share);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other === undefined) {
      this.#dragged = this.viewport.at(share);
      this.#scrub();
    } else if (before !== undefined && before !== other && share !== other) {
      this.viewport = this.viewport.zoomed(Math.abs((share - other) / (before - other)), other);
    }
  }

  #wheel(event: WheelEvent, chart: Chart) {
    const { deltaX, deltaY, shiftKey, ctrlKey, metaKey } = event;
    const sideways = shiftKey || Math.abs(deltaX) > Math.abs(deltaY);
    // A plain wheel is left to scroll the page.
    if (sideways ? this.viewport.size === 1 : !ctrlKey && !metaKey) return;
    event.preventDefault();
    this.viewport = sideways
      ? this.viewport.panned((deltaX || deltaY) / this.width)
      : this.viewport.zoomed(2 ** -Math.max(-0.6, Math.min(0.6, deltaY / 50)), this.#shareAt(event, chart));
  }

  #zoom(factor: number) {
    const { size } = this.viewport.zoomed(factor, 0);
    this.viewport = new Viewport(this.#playhead - size / 2, size);
  }

  #export({ run, overview, narrator, locale }: Chart) {
    const { colorScheme } = getComputedStyle(this);
    const dark =
      colorScheme === 'dark' || (colorScheme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
    const svg = timelineSvg(run, overview, narrator, { locale, scale: this.scale, theme: dark ? 'dark' : 'light' });
    const href = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    Object.assign(document.createElement('a'), { href, download: 'loopscope-timeline.svg' }).click();
  }

  #tools(chart: Chart) {
    const t = this.t(timelineWords);
    const { session, viewport } = this;
    const remarks = chart.summary().map(
      ({ finding, text }) =>
        html`<button class="pill" data-tone="bad" @click=${() => {
          session.pause();
          session.seek(finding.until.step);
        }}>${warnIcon}${text}</button>`,
    );
    const zoom = (label: string, shape: unknown, factor: number, spent = false) =>
      html`<button class="button quiet square" aria-label=${label} title=${label} aria-disabled=${spent} @click=${() => this.#zoom(factor)}>${shape}</button>`;
    const pan = (event: Event) =>
      (this.viewport = new Viewport(
        (event.target as HTMLInputElement).valueAsNumber * (1 - viewport.size),
        viewport.size,
      ));
    return html`<div class="tools">
      <div class="remarks">${remarks.length ? remarks : html`<p class="empty">${t.scaleNotes[this.scale]}</p>`}</div>
      ${viewport.size < 1 ? html`<input type="range" max="1" step="any" aria-label=${t.pan} .valueAsNumber=${viewport.from / (1 - viewport.size)} @input=${pan} />` : ''}
      ${zoom(t.zoomOut, minusIcon, 1 / 2, viewport.size === 1)}${zoom(t.zoomIn, plusIcon, 2)}
      ${segmented(t.scale, t.scales, this.scale, (scale) => (this.scale = scale))}
      <button class="button quiet small export" aria-label=${t.export} @click=${() => this.#export(chart)}>${saveIcon}<span>${t.export}</span></button>
    </div>`;
  }

  #picture(chart: Chart) {
    const { width, viewport, session } = this;
    const { from, to } = viewport;
    const spans = (viewport.size < 1 && this.#detail.value) || chart.overview;
    const focus = session.selection?.kind === 'item' ? session.selection.id : session.state?.running?.id;
    const colour = (name: string) => `var(--ls-${name})`;
    const draw = () =>
      unsafeSVG(String(new Drawing(chart, { width, from, to, spans, focus, colour, mono: 'var(--ls-mono)' })));
    const plot = plotOf(chart, width);
    const share = viewport.shareOf(this.#playhead);
    const lift = (event: PointerEvent) => this.#fingers.delete(event.pointerId);
    return html`<div
      class="chart"
      @pointerdown=${(event: PointerEvent) => this.#drag(event, chart)}
      @pointermove=${(event: PointerEvent) => this.#drag(event, chart)}
      @pointerup=${lift}
      @pointercancel=${lift}
      @wheel=${(event: WheelEvent) => this.#wheel(event, chart)}
    >
      <svg role="img" aria-label=${chart.words.chart} viewBox="0 0 ${width} ${chart.height}" font-size=${FONT_SIZE}>${guard([chart, width, viewport, spans, focus], draw)}</svg>
      <div class="playhead" ?hidden=${share < 0 || share > 1} .style=${`left:${(100 * (plot.left + share * plot.width)) / width}%`}></div>
    </div>`;
  }

  override render() {
    if (this.session.concealed) return html`<p class="empty concealed">${this.t(panelWords).concealed}</p>`;
    const chart = this.session.run && (this.#chart.value ?? this.#shown);
    this.#shown = chart;
    return chart && this.width ? [this.#tools(chart), this.#picture(chart)] : '';
  }
}
