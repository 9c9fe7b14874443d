import { css } from 'lit';

/** The view's parts are items of the shell's grid. None has a size of its own, so none can move the page. */
export const viewStyles = css`
  :host { display: contents; }
  .cell { display: flex; flex-direction: column; min-width: 0; min-height: 0; margin-top: 1px; contain: size; }
  .bar { grid-area: bar; flex-direction: row; align-items: center; gap: 0.2em; margin: 0 0.35em 0 2.55em; }
  .host { margin-right: 0.4em; overflow: hidden; font-weight: 650; text-overflow: ellipsis; white-space: nowrap; }
  .gap { flex: 1; }
  .bar .button { flex: none; gap: 0.3em; padding-inline: 0.55em; color: var(--ls-muted); }
  .bar .button:hover { color: var(--ls-text); }
  .bar .button[aria-pressed='true'] { background: var(--ls-surface); color: var(--ls-text); box-shadow: 0 0 0 1px var(--ls-line); }

  .code { grid-area: code; }
  .code.editing { contain-intrinsic-height: 21em; }
  ls-code, ls-editor { flex: 1; font-size: 0.93em; }
  ls-problems { flex: none; max-height: 70%; overflow: var(--ls-scroll, auto); font-size: 0.93em; }
  .console { grid-area: console; }
  .console > *, .extras > * { flex: 1; }
  .stack, .queues, .loop { padding: 0.6em 0.9em 0.75em; }
  .stack { grid-area: stack; }
  .queues { grid-area: queues; gap: 0.45em; overflow: hidden var(--ls-scroll, auto); }
  .queues > * { flex: 1 0 auto; }
  .queues > ls-waiting { flex-grow: 0; }
  .loop { grid-area: loop; }
  .extras { grid-area: extras; }
  .foot { grid-area: foot; }
  ls-narration, .waiting { flex: 1; align-content: center; padding: 0.3em 0.9em 0; overflow: hidden var(--ls-scroll, auto); }
  ls-narration { align-items: safe center; }
  ls-controls { flex: none; margin: 0.1em 0.6em 0.45em; font-size: 0.96em; }

  @container (width >= 42em) {
    .stack + .queues, .queues + .loop { padding-left: 0; }
  }
  @container (width < 42em) {
    .stack, .queues { padding-inline: 0.65em; }
    .bar .long, .bar:has(.html) .open span { display: none; }
  }
`;
