import { css } from 'lit';

/** What every component shares. Sizes are in `em`, so that `--ls-size` scales everything. */
export const shared = css`
  :host { display: block; min-width: 0; min-height: 0; }
  *, ::before, ::after { box-sizing: border-box; }
  :host([hidden]), [hidden] { display: none !important; }
  * { scrollbar-width: thin; scrollbar-color: var(--ls-line) transparent; }
  /* Korean breaks between words, unlike Chinese. */
  :where(:lang(ko)) { word-break: keep-all; }
  h1, h2, h3, p, ol, ul, pre { margin: 0; }
  ol, ul { padding: 0; list-style: none; }
  code, pre, .mono { font-family: var(--ls-mono); font-size: 0.93em; font-variant-ligatures: none; }
  a { color: inherit; text-underline-offset: 0.2em; }
  :focus-visible { outline: 2px solid var(--ls-event); outline-offset: 1px; }
  .icon { width: 1.15em; height: 1.15em; flex: none; vertical-align: -0.2em; }
  .icon path { fill: none; stroke: currentColor; stroke-width: 1.6; stroke-linecap: round; stroke-linejoin: round; }

  [data-tone] { --tint: color-mix(in oklab, oklch(from var(--tone) 0.8 calc(c * 1.3) h) 16%, var(--ls-surface)); }
  [data-tone='script'] { --tone: var(--ls-script); }
  [data-tone='microtask'] { --tone: var(--ls-microtask); }
  [data-tone='tick'] { --tone: var(--ls-tick); }
  [data-tone='timer'] { --tone: var(--ls-timer); }
  [data-tone='io'] { --tone: var(--ls-io); }
  [data-tone='event'] { --tone: var(--ls-event); }
  [data-tone='render'] { --tone: var(--ls-render); }
  [data-tone='good'] { --tone: var(--ls-good); }
  [data-tone='warn'] { --tone: var(--ls-warn); }
  [data-tone='bad'] { --tone: var(--ls-bad); }

  button, select, input, textarea { font: inherit; color: inherit; }
  button { padding: 0; border: 0; background: none; text-align: inherit; cursor: pointer; }
  .button, .field {
    min-height: 2.2em;
    padding: 0.2em 0.75em;
    border: 1px solid var(--ls-line);
    border-radius: calc(var(--ls-radius) * 0.66);
    background: var(--ls-surface);
  }
  select.field {
    padding-inline: 0.65em 1.6em;
    appearance: none;
    background: conic-gradient(from -45deg at 50% 100%, var(--ls-muted) 90deg, #0000 0) right 0.6em center / 0.6em 0.3em no-repeat var(--ls-surface);
    text-overflow: ellipsis;
    cursor: pointer;
  }
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    font-weight: 550;
    white-space: nowrap;
    text-decoration: none;
  }
  .button.quiet { border-color: transparent; background: none; }
  .button.square { width: 2.2em; padding: 0; flex: none; }
  .button.small { min-height: 1.9em; font-size: 0.92em; }
  .button:hover { background: color-mix(in srgb, var(--ls-text) 7%, transparent); }
  .button.primary, .button[aria-pressed='true'] {
    border-color: transparent;
    background: var(--ls-accent);
    color: var(--ls-surface);
  }
  .button:disabled, .button[aria-disabled='true'] { opacity: 0.4; cursor: default; }

  .card { border: 1px solid var(--ls-line); border-radius: var(--ls-radius); background: var(--ls-surface); }
  .panel { display: flex; flex-direction: column; height: 100%; min-height: 0; overflow: hidden; }
  .head { display: flex; align-items: center; gap: 0.6em; flex: none; min-height: 2.7em; padding: 0.2em 0.9em; }
  .title { margin-inline-end: auto; font-size: 1em; font-weight: 650; }
  .body { position: relative; flex: 1; min-height: 0; padding: 0 0.9em 0.7em; overflow: var(--ls-scroll, auto); outline-offset: -2px; }
  .muted, .empty { color: var(--ls-muted); }
  .empty { font-size: 0.93em; }
  .pill, .notice { background: var(--tint, var(--ls-sunken)); }
  .pill {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    padding: 0.15em 0.65em;
    border-radius: 1em;
    color: var(--tone, var(--ls-muted));
    font-size: 0.88em;
    font-weight: 600;
    white-space: nowrap;
  }
  .notice { display: flex; align-items: center; gap: 0.6em; padding: 0.5em 0.75em; border-radius: 0.6em; }
  .notice > .icon { color: var(--tone); }
  .notice > p { flex: 1; min-width: 0; overflow-wrap: anywhere; }
  .sr-only { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }

  .chip {
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
    flex: none;
    max-width: 100%;
    min-height: 2em;
    padding: 0 0.6em 0 0.5em;
    border: 1px solid color-mix(in srgb, var(--tone) 45%, transparent);
    border-radius: 0.55em;
    background: var(--tint);
    color: var(--tone);
    white-space: nowrap;
  }
  .chip > span { max-width: 14em; overflow: hidden; text-overflow: ellipsis; }
  .chip > .mono { font-weight: 600; }
  .chip > .aside { flex: none; font-size: 0.86em; }
  .chip[aria-pressed='true'] { box-shadow: 0 0 0 2px var(--tone); }
`;
