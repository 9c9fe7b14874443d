import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { panelWords } from '../messages/en/panels.ts';
import { shared } from '../theme/styles.ts';
import { SessionElement } from './base.ts';
import { COLOURS, colour } from './colours.ts';
import { editPane, lineStarts, type Mark, marksOf, type Pane, textOf, toggleBreakpoint } from './marks.ts';
import { reveal } from './reveal.ts';

/** Longer text is shown without colours, to keep typing quick. */
const MAX_COLOURED = 20_000;

/** The code with the running part marked: a light view that suits touch, and with `editable` a light editor. */
@customElement('ls-code')
export class Code extends SessionElement {
  static override styles = [
    shared,
    css`
      :host { overflow: hidden var(--ls-scroll, auto); }
      .sheet { --gutter: 3em; position: relative; min-height: 100%; padding: 0.5em 0; font: 1em / 1.72 var(--ls-mono); font-variant-ligatures: none; }
      .row { display: flex; }
      .number { flex: none; align-self: start; width: var(--gutter); padding-right: 0.9em; color: var(--ls-muted); text-align: end; }
      .number[aria-pressed='true'] { background: radial-gradient(circle at 0.6em 50%, var(--ls-bad) 0.27em, transparent 0.32em); }
      .current { box-shadow: inset 3px 0 var(--ls-timer); }
      .text, textarea { padding: 0 0.5em 0 0; font: inherit; white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 2; text-indent: 4ch hanging each-line; }
      .text { flex: 1; min-width: 0; }
      textarea {
        position: absolute;
        inset: 0 0 0 var(--gutter);
        width: calc(100% - var(--gutter));
        height: 100%;
        padding-block: 0.5em;
        border: 0;
        overflow: hidden;
        background: none;
        color: transparent;
        caret-color: var(--ls-text);
        resize: none;
      }
      textarea:focus-visible { outline: none; }
      textarea::selection { background: color-mix(in srgb, var(--ls-event) 25%, transparent); }
      .keyword { color: var(--ls-keyword); }
      .string { color: var(--ls-string); }
      .numeric { color: var(--ls-number); }
      .comment { color: var(--ls-muted); }
      .running { padding-block: 0.2em; background: var(--ls-highlight); }
      .pointed { text-decoration: underline dotted var(--ls-event) 2px; text-underline-offset: 0.3em; }
      .error { text-decoration: underline wavy var(--ls-bad); text-decoration-skip-ink: none; }
    `,
  ];

  @property() pane: Pane = 'script';
  @property({ type: Boolean }) editable = false;
  #text?: string;
  #starts: number[] = [];
  #colours: Uint8Array = new Uint8Array();
  #followed?: number;
  #opened = 0;

  #spans(text: string, from: number, to: number, marks: Mark[]) {
    const classesAt = (at: number) =>
      marks.reduce(
        (all, { kind, start, end }) => (start <= at && at < end ? `${all} ${kind}` : all),
        COLOURS[this.#colours[at] ?? 0],
      );
    const spans = [];
    for (let start = from, at = from + 1; at <= to; at++) {
      if (at < to && classesAt(at) === classesAt(start)) continue;
      spans.push(html`<span class=${classesAt(start) ?? ''}>${text.slice(start, at).replace(/[\r\n]/g, '')}</span>`);
      start = at;
    }
    return spans;
  }

  override render() {
    const t = this.t(panelWords);
    const { session, pane } = this;
    const text = textOf(session, pane);
    if (text !== this.#text) {
      this.#text = text;
      this.#starts = lineStarts(text);
      this.#colours = colour(pane === 'script' && text.length < MAX_COLOURED ? text : '');
    }
    const marks = marksOf(session, pane);
    const rows = this.#starts.map((from, index) => {
      const to = this.#starts[index + 1] ?? text.length;
      const here = marks.filter(({ start, end }) => start < to && end > from);
      const line = index + 1;
      const stops = pane === 'script' && session.breakpoints.includes(line);
      const current = here.some(({ kind, start }) => kind === 'running' && start >= from);
      return guard(
        [text, stops, t, JSON.stringify(here)],
        () => html`<div class="row ${current ? 'current' : ''}">
        <button class="number" tabindex="-1" aria-label=${t.breakpoint(line)} aria-pressed=${stops} ?disabled=${pane === 'html'} @click=${() => toggleBreakpoint(this.session, line)}>${line}</button>
        <span class="text">${this.#spans(text, from, to, here)}</span>
      </div>`,
      );
    });
    return html`<div class="sheet" tabindex=${this.editable ? nothing : 0} role="group" aria-label=${t.panes[pane]}>
      <div aria-hidden=${this.editable}>${rows}</div>
      ${
        this.editable
          ? html`<textarea
              aria-label=${t.panes[pane]}
              spellcheck="false"
              autocapitalize="off"
              autocomplete="off"
              autocorrect="off"
              .value=${text}
              @input=${(event: Event) => editPane(session, pane, (event.target as HTMLTextAreaElement).value)}
            ></textarea>`
          : ''
      }
    </div>`;
  }

  override updated() {
    const { state, opened } = this.session;
    const step = state?.step;
    if (opened !== this.#opened) this.scrollTop = 0;
    this.#opened = opened;
    if (step === this.#followed) return;
    this.#followed = step;
    if (!this.renderRoot.querySelector('textarea:focus')) reveal(this.renderRoot.querySelector('.current'), this);
  }
}
