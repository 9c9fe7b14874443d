import { css, html } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { SessionElement } from '../components/base.ts';
import { editPane, lineStarts, marksOf, type Pane, textOf, toggleBreakpoint } from '../components/marks.ts';
import { panelWords } from '../messages/en/panels.ts';
import { editor, KeyCode, monacoStyles, Range } from './monaco.ts';

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  theme: 'loopscope',
  autoDetectHighContrast: false,
  minimap: { enabled: false },
  glyphMargin: true,
  folding: false,
  renderFinalNewline: 'on',
  selectOnLineNumbers: false,
  lineNumbersMinChars: 2,
  lineDecorationsWidth: '1.6ch',
  wordWrap: 'on',
  wrappingIndent: 'indent',
  tabSize: 2,
  scrollBeyondLastLine: false,
  renderLineHighlight: 'none',
  selectionHighlight: false,
  guides: { indentation: false },
  bracketPairColorization: { enabled: false },
  overviewRulerLanes: 0,
  overviewRulerBorder: false,
  scrollbar: { useShadows: false, verticalScrollbarSize: 8, alwaysConsumeMouseWheel: false },
  padding: { top: 6, bottom: 6 },
  editContext: false,
};

/** Monaco on one of a session's panes, with the running code marked and breakpoints in the gutter. */
@customElement('ls-monaco')
export class MonacoPane extends SessionElement {
  static override styles = [
    monacoStyles,
    css`
      :host { display: block; position: relative; }
      .mount { position: absolute; inset: 0; font-family: var(--ls-mono); }
      .running { border-radius: 3px; background: var(--ls-highlight); }
      .current { box-shadow: inset 3px 0 var(--ls-timer); }
      .pointed { border-bottom: 2px dotted var(--ls-event); box-sizing: border-box; }
      .error { text-decoration: underline wavy var(--ls-bad); text-decoration-skip-ink: none; }
      .breakpoint { background: radial-gradient(circle at 60% 50%, var(--ls-bad) 0.3em, transparent 0.36em); }
      .monaco-editor .margin, .monaco-editor .margin-view-overlays .line-numbers { cursor: pointer; }
    `,
  ];

  @property() pane: Pane = 'script';
  @query('.mount') private mount!: HTMLElement;
  @query('.exit') private exit!: HTMLElement;
  #editor?: editor.IStandaloneCodeEditor;
  #marks?: editor.IEditorDecorationsCollection;
  #breakpoints?: editor.IEditorDecorationsCollection;
  /** The session's text, which Monaco holds with its line endings made alike. */
  #text = '';
  #starts = [0];
  #replacing = false;
  #followed?: number;
  #resizes = new ResizeObserver(() => this.#fit());

  override render() {
    return html`<div class="mount"></div><div class="exit" tabindex="-1"></div>`;
  }

  async focusAt(start: number, end: number) {
    await this.updateComplete;
    this.#editor?.setSelection(this.#range(start, end));
    this.#editor?.focus();
  }

  #create() {
    const { pane } = this;
    const view = editor.create(this.mount, {
      ...OPTIONS,
      language: pane === 'html' ? 'html' : 'javascript',
      ariaContainerElement: this.exit,
    });
    this.#marks = view.createDecorationsCollection();
    this.#breakpoints = view.createDecorationsCollection();
    view.onDidChangeModelContent(() => {
      if (this.#replacing) return;
      this.#remember(view.getValue());
      // Breakpoints move with their lines.
      const lines = this.#breakpoints?.getRanges().map(({ startLineNumber }) => startLineNumber);
      if (lines?.length) this.session.set({ breakpoints: [...new Set(lines)] });
      editPane(this.session, pane, this.#text);
    });
    const toggle = (line?: number) => line && pane === 'script' && toggleBreakpoint(this.session, line);
    view.onMouseDown(({ target: { type, position } }) => {
      const { GUTTER_GLYPH_MARGIN, GUTTER_LINE_NUMBERS } = editor.MouseTargetType;
      if (type === GUTTER_GLYPH_MARGIN || type === GUTTER_LINE_NUMBERS) toggle(position?.lineNumber);
    });
    view.onKeyDown(({ keyCode, browserEvent }) => {
      if (keyCode === KeyCode.F9) toggle(view.getPosition()?.lineNumber);
      if (keyCode === KeyCode.Escape && !browserEvent.isComposing) this.exit.focus({ preventScroll: true });
    });
    this.#resizes.observe(this);
    document.fonts.ready.then(() => editor.remeasureFonts());
    return view;
  }

  #fit() {
    const { fontSize, fontFamily } = getComputedStyle(this.mount);
    const size = Number.parseFloat(fontSize);
    this.#editor?.updateOptions({ fontFamily, fontSize: size, lineHeight: Math.round(size * 1.62) });
    this.#editor?.layout();
    this.#followed = undefined;
    this.requestUpdate();
  }

  #remember(text: string) {
    this.#text = text;
    this.#starts = lineStarts(text);
  }

  #range(start: number, end: number) {
    const [from, to] = [start, end].map((offset) => this.#starts.findLastIndex((at) => at <= offset)) as [
      number,
      number,
    ];
    return new Range(from + 1, start - (this.#starts[from] ?? 0) + 1, to + 1, end - (this.#starts[to] ?? 0) + 1);
  }

  /** An edit rather than a new value, so that a fix can be undone. The first text is not one to undo. */
  #replace(view: editor.IStandaloneCodeEditor, text: string, undoable: boolean) {
    const model = view.getModel();
    if (!model) return;
    const edits = [{ range: model.getFullModelRange(), text }];
    this.#replacing = true;
    model.pushStackElement();
    if (undoable) model.pushEditOperations(null, edits, () => null);
    else model.applyEdits(edits);
    model.pushStackElement();
    this.#replacing = false;
    this.#remember(text);
    view.setPosition({ lineNumber: 1, column: 1 });
    view.setScrollTop(0);
  }

  override updated() {
    if (!this.isConnected) return;
    const { session, pane } = this;
    const t = this.t(panelWords);
    const existed = !!this.#editor;
    this.#editor ??= this.#create();
    const view = this.#editor;
    const text = textOf(session, pane);
    if (text !== this.#text) this.#replace(view, text, existed);
    const ariaLabel = `${t.panes[pane]}. ${t.editorHelp}`;
    if (view.getRawOptions().ariaLabel !== ariaLabel) view.updateOptions({ ariaLabel });

    const marks = marksOf(session, pane).map(({ kind, start, end }) => ({ kind, range: this.#range(start, end) }));
    const running = marks.find(({ kind }) => kind === 'running')?.range.collapseToStart();
    this.#marks?.set([
      ...marks.map(({ kind, range }) => ({
        range,
        options: kind === 'error' ? { inlineClassName: kind } : { className: kind },
      })),
      ...(running ? [{ range: running, options: { marginClassName: 'current' } }] : []),
    ]);
    this.#breakpoints?.set(
      (pane === 'script' ? session.breakpoints : []).map((line) => ({
        range: new Range(line, 1, line, 1),
        options: { glyphMarginClassName: 'breakpoint' },
      })),
    );
    const step = session.state?.step;
    if (running && step !== this.#followed && !view.hasTextFocus()) view.revealRangeInCenterIfOutsideViewport(running);
    this.#followed = step;
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#editor?.dispose();
    this.#editor = undefined;
    this.#remember('');
  }
}
