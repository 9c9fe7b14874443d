import { tokenRules } from '../theme/token-rules.ts';

/**
 * The page's rules can reach the element itself, so `.box` starts afresh from initial values. It is an inline block
 * because underlines and `::first-line` pass into ordinary blocks, whatever those say.
 */
export const shellStyles = `
  ${tokenRules}
  :host { display: block; min-width: 0; margin-block: 1.5em; color: inherit; font: inherit; }
  :host([hidden]) { display: none; }
  div, p { box-sizing: border-box; }
  .box {
    all: initial;
    --tone: initial;
    --tint: initial;
    display: inline-block;
    width: 100%;
    height: 100%;
    container-type: inline-size;
    contain-intrinsic-width: 48em;
    vertical-align: top;
    visibility: inherit;
    direction: ltr;
    color: var(--ls-text);
    font: var(--ls-size) / 1.4 var(--ls-font);
    -webkit-text-size-adjust: 100%;
  }
  .probe { transition: color 1ms; }
  .frame {
    display: grid;
    grid-template: var(--wide) / 14.5em minmax(0, 1fr) 15em;
    height: 100%;
    overflow: clip;
    isolation: isolate;
    border: 1px solid var(--ls-line);
    border-radius: var(--ls-radius);
    outline: none;
    background: var(--ls-surface);
    break-inside: avoid;
  }
  .ringed { grid-template-columns: 12.5em minmax(0, 1fr) 15.5em; }
  .predict { grid-template-columns: 14.5em minmax(0, 1fr) 21em; }
  .frame:focus-within { border-color: color-mix(in srgb, var(--ls-muted) 55%, var(--ls-line)); }
  .frame:focus-visible { outline: 2px solid var(--ls-event); outline-offset: -1px; }
  .frame:not(:focus-within) { --ls-scroll: hidden; }

  .cell { contain: size; min-height: 5em; border-top: 1px solid var(--ls-line); }
  .bar { display: flex; align-items: center; height: 2.7em; border: 0; min-height: 0; background: var(--ls-sunken); }
  .bar::before {
    content: '';
    width: 1.15em;
    height: 1.15em;
    margin-left: 0.9em;
    border-radius: 50%;
    background: conic-gradient(#0000 3%, #e8912d 0 30%, #0000 0 37%, #1fa5a0 0 63%, #0000 0 70%, #8b5cf0 0 97%, #0000 0);
    mask: radial-gradient(closest-side, #0000 52%, #000 60%);
  }
  .code { contain: none; overflow: hidden; }
  .lines {
    max-height: var(--ls-code-height, 38em);
    padding: 0.5em 0;
    overflow: hidden;
    font: 0.93em / 1.72 var(--ls-mono);
    font-variant-ligatures: none;
    counter-reset: line;
  }
  .lines div { min-height: 1.72em; padding: 0 0.5em 0 3em; white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 2; text-indent: 4ch hanging; }
  .lines div::before {
    content: counter(line);
    counter-increment: line;
    float: left;
    width: 2.1em;
    margin-left: -3em;
    color: var(--ls-muted);
    text-align: end;
    text-indent: 0;
    white-space: pre;
  }
  .live .lines { visibility: hidden; }
  .console { contain-intrinsic-height: 10em; border-left: 1px solid var(--ls-line); }
  .predict .console { contain-intrinsic-height: 20em; }
  .stack { contain-intrinsic-height: 13.5em; }
  .queues { contain-intrinsic-height: var(--ls-queues-height, 14em); }
  .node .queues { contain-intrinsic-height: var(--ls-queues-height, 19em); }
  .loop { contain-intrinsic-height: 17.5em; }
  .extras { contain-intrinsic-height: var(--ls-extras-height, 21em); }
  .low .extras { contain-intrinsic-height: var(--ls-extras-height, 13em); }
  .foot { height: 7.4em; }
  .frame:not(.live) :is(.stack, .queues, .loop, .extras)::before {
    content: '';
    display: block;
    height: calc(100% - 1.6em);
    margin: 0.8em;
    border-radius: 0.7em;
    background: var(--ls-sunken);
  }
  .note {
    z-index: 1;
    grid-area: foot;
    contain: size;
    margin: 0.6em;
    padding: 0.6em 0.9em;
    overflow: hidden;
    border-left: 3px solid var(--ls-bad);
    background: var(--ls-sunken);
  }

  /* The controls take two rows from about here. */
  @container (width < 42em) {
    .frame { grid-template: var(--narrow) / minmax(0, 5fr) minmax(0, 6fr); font-size: 0.93em; }
    .lines { max-height: var(--ls-code-height, 23.7em); }
    .stack, .console { contain-intrinsic-height: 13em; }
    .console { margin-left: -1px; }
    .foot { height: 11.6em; }
  }
`;
