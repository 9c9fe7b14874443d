import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { OutputLine } from '../../wasm-bindings/index.ts';
import { panelWords } from '../messages/en/panels.ts';
import { errorIcon, toneIcons, warnIcon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import { SessionElement } from './base.ts';
import { Query } from './query.ts';
import { reveal } from './reveal.ts';

/** Of an output longer than `WHOLE`, only a window of lines is drawn. The others are reached by stepping to them. */
const WHOLE = 100;
const WINDOW = 30;
const MAX_CHARACTERS = 1000;

/** What has been printed. A line leads to the step that printed it, and bears the mark of the work that did. */
@customElement('ls-console')
export class Console extends SessionElement {
  static override styles = [
    shared,
    css`
      .head { flex-wrap: wrap; row-gap: 0.2em; padding-block: 0.45em; }
      .body { padding-inline: 0.45em; }
      p.empty { padding-inline: 0.5em; }
      .line { display: flex; gap: 0.55em; width: 100%; min-height: 24px; padding: 0.15em 0.45em; border-radius: 0.45em; outline-offset: -2px; user-select: text; }
      .line:hover, .line[aria-pressed='true'] { background: var(--ls-sunken); }
      .line .icon { margin-top: 0.12em; color: var(--tone); }
      .text { flex: 1; min-width: 0; font-weight: 600; line-height: 1.5; white-space: pre-wrap; overflow-wrap: anywhere; }
      .warn .text, .error .text { color: var(--tone); }
      .line.fresh { background: var(--ls-highlight); }
      .fresh .text, .fresh .empty { color: var(--ls-text); }
      .ahead .text { color: var(--ls-muted); font-weight: 300; }
      .ahead .icon { opacity: 0.3; }
      :not(.ahead) + .ahead { margin-top: 0.2em; padding-top: 0.2em; border-top: 1px dashed var(--ls-line); }
    `,
  ];

  /** Also lists, faintly, what is still to be printed. */
  @property({ type: Boolean }) ahead = false;
  #followed?: OutputLine;

  #printers = new Query(
    this,
    () => [],
    (run) =>
      run.output.length > WHOLE
        ? []
        : Promise.all(run.output.map(async ({ step }) => (await run.ask('causesOf', step, 1))[0]?.kind)),
  );

  #goTo(line: OutputLine | undefined) {
    this.session.pause();
    if (line) this.session.seek(line.step);
  }

  #line(line: OutputLine, index: number) {
    const t = this.t(panelWords);
    const { session } = this;
    const { level, text } = line;
    const ahead = index >= (session.state?.printed ?? 0);
    const selected = session.selection?.kind === 'line' && session.selection.index === index;
    const tone = this.narrator?.kind(this.#printers.value?.[index] ?? 'script').tone ?? 'script';
    const alarming = level === 'warn' || level === 'error';
    const cut = selected ? 0 : Math.max(0, text.length - MAX_CHARACTERS);
    return html`<li class=${ahead ? 'ahead' : 'printed'}><button
      class="line ${level} ${line.step === session.state?.step ? 'fresh' : ''}"
      data-tone=${alarming ? (level === 'warn' ? 'warn' : 'bad') : tone}
      aria-pressed=${selected}
      @click=${() => {
        this.#goTo(line);
        session.set({ selection: selected ? undefined : { kind: 'line', index } });
      }}
    >
      ${alarming ? html`${level === 'warn' ? warnIcon : errorIcon}<span class="sr-only">${t.levels[level]}</span>` : toneIcons[tone]}
      <span class="text mono">${cut ? `${text.slice(0, MAX_CHARACTERS)}… ${t.moreText(cut)}` : text}</span>
      ${line.via === 'alert' ? html`<span class="empty">alert</span>` : ''}
      ${line.range && html`<span class="empty">:${line.range.line}</span>`}
      ${ahead ? html`<span class="sr-only">${t.notYet}</span>` : ''}
    </button></li>`;
  }

  #lines() {
    const t = this.t(panelWords);
    const { run, state, concealed } = this.session;
    if (!run || !state) return;
    const { output } = run;
    const total = this.ahead ? output.length : state.printed;
    if (concealed) return html`<p class="empty">${t.concealed}</p>`;
    if (!total)
      return html`<p class="empty">${output.length || run.end.reason !== 'idle' ? t.consoleEmpty : t.consoleSilent}</p>`;
    const size = output.length > WHOLE ? WINDOW : WHOLE;
    const from = Math.max(0, Math.min(state.printed - size / 2, total - size));
    const to = Math.min(total, from + size);
    const rest = (label: string, index: number) =>
      html`<button class="line empty" @click=${() => this.#goTo(output[index])}>${label}</button>`;
    return html`
      ${from ? rest(t.earlierLines(from), from - 1) : ''}
      <ol>${repeat(
        output.slice(from, to),
        // A line keeps its element while it is in the window, and then hands it on.
        (_, index) => (from + index) % size,
        (line, index) => this.#line(line, from + index),
      )}</ol>
      ${to < total ? rest(t.laterLines(total - to), to) : ''}
    `;
  }

  override render() {
    return html`<div class="panel">
      <div class="head"><h2 class="title">${this.t(panelWords).console}</h2><slot></slot></div>
      <div class="body">${this.#lines()}</div>
    </div>`;
  }

  override updated() {
    const { run, state } = this.session;
    const latest = run?.output[Math.max(0, (state?.printed ?? 0) - 1)];
    if (latest === this.#followed) return;
    this.#followed = latest;
    const lines = this.renderRoot.querySelectorAll('.printed, li:first-child');
    reveal(lines[lines.length - 1], this.renderRoot.querySelector('.body'));
  }
}
