import { css } from 'lit';

/** Below this width the page is one column that scrolls, with the controls held at the bottom. */
export const NARROW = '(width < 1000px)';

export const layout = css`
  :host { display: flex; flex-direction: column; height: 100dvh; min-height: 40em; background: var(--ls-page); --gap: 0.7em; }
  header { display: flex; align-items: center; gap: 0.3em 1.2em; flex: none; min-height: 3.6em; padding: 0.3em 1em; }
  h1 { display: flex; align-items: center; gap: 0.4em; font-size: 1.3em; font-weight: 700; letter-spacing: -0.02em; }
  h1 img { width: 1.35em; height: 1.35em; }
  .tools { display: flex; align-items: center; gap: 0.15em; margin-inline-start: auto; }
  .alert { margin: 0 var(--gap) var(--gap); }

  main { display: grid; flex: 1; grid-template-columns: minmax(0, 37fr) minmax(0, 63fr); gap: var(--gap); min-height: 0; padding: 0 var(--gap); }
  .column { display: flex; flex-direction: column; gap: var(--gap); min-width: 0; min-height: 0; }
  .card { display: flex; flex-direction: column; min-width: 0; min-height: 0; overflow: hidden; }
  .fill { position: relative; flex: 1; min-height: 0; overflow: auto; }
  .fill > * { height: 100%; }
  .banner { flex: none; max-height: 42%; overflow: auto; }
  .banner:not(:has(*)) { display: none; }
  .code { flex: 1 1 0; min-height: 9em; }
  ls-editor { font-size: 0.96em; }
  ls-invitation { flex: none; }
  ls-problems { flex: none; max-height: 50%; overflow: auto; }
  /* An open inspector gets the room that a short script leaves. */
  .code.text:has(+ .inspector.open) { max-height: calc(var(--lines) * 1.56em + 9em); }
  .inspector { flex: none; }
  .inspector.open { flex: 0.9 1 0; }
  .inspector.open.large { flex-grow: 9; }
  .large .enlarge .icon { rotate: 0deg; }
  .enlarge .icon { rotate: 180deg; }

  .machine { container-type: size; flex: 1 1 29em; min-height: 21.5em; }
  ls-machine { flex: 1; margin: 0.7em 0.9em; overflow: auto; }
  .machine ls-narration { flex: none; height: 3.2em; padding: 0 0.8em; border-top: 1px solid var(--ls-line); font-size: 1.17em; }
  .outputs { display: flex; flex: 1 1.6 15em; gap: var(--gap); min-height: 7em; }
  .outputs > * { container-type: size; flex: 1 1 0; }
  .outputs > .card > *, .stage > * { flex: 1; }
  .stage { flex: 1; }

  footer { flex: none; margin: var(--gap); }
  .timeline { flex: none; min-height: 9em; max-height: 29dvh; }
  .transport { display: flex; align-items: center; gap: 0.6em; padding: 0.35em 0.6em; }
  ls-controls { flex: 1; }
  .transport > .button { font-size: 0.93em; }

  .bar { display: flex; align-items: center; flex: none; padding: 0 0.35em; }
  .bar .tabs { flex-wrap: wrap; }
  .code .bar { flex-wrap: wrap; }
  .code .tabs { flex: 1 0 auto; max-width: 100%; }
  ls-format-switch { font-size: 0.9em; }
  header .tabs { flex: 0 1 auto; }

  @media (width < 1200px) {
    main { grid-template-columns: minmax(0, 33fr) minmax(0, 67fr); }
  }
  @media (width < 1000px) {
    :host { height: auto; min-height: 100dvh; --gap: 0.55em; }
    header { flex-wrap: wrap; column-gap: 0.5em; padding: 0.4em 0.7em; }
    h1 { font-size: 1.15em; }
    .machine { container-type: normal; }
    .tools { gap: 0; }
    main { display: flex; flex-direction: column; flex: 1 0 auto; }
    .column { display: contents; }
    .banner, .code.text:has(+ .inspector.open) { max-height: none; }
    .code, .machine, .stage, .outputs, .outputs > *, .inspector.open { flex: none; }
    .code > .fill { flex: none; height: min(20em, 28dvh); }
    ls-problems { max-height: none; }
    ls-machine { flex: none; margin: 0.7em; overflow: visible; }
    .outputs { display: contents; }
    .outputs > * { container-type: normal; max-height: 22em; }
    .outputs > .card > * { flex: auto; }
    .outputs > :nth-child(2) { order: 2; height: 16em; }
    .timeline { max-height: none; }
    .timeline, .inspector { scroll-margin-bottom: 10.5em; }
    ls-editor { font-size: 0.9em; }
    .stage { max-height: 70dvh; }
    .stage > * { flex: auto; max-height: inherit; overflow: auto; }
    /* A guess is made right under the code. */
    .inspector, .machine:has(+ .outputs ls-predict) { order: 1; }
    .inspector.open { height: 24em; }
    .inspector.open.large { height: 70dvh; }
    footer.card { position: sticky; z-index: 5; bottom: 0; margin: var(--gap) 0 0; border-width: 1px 0 0; border-radius: 0; box-shadow: 0 -0.3em 1em #0001; }
    footer ls-narration { min-height: 4.3em; padding: 0.3em 0.8em 0; }
    .transport { align-items: end; gap: 0.3em; padding: 0 0.4em 0.4em; }
    .transport > .button { width: 2.2em; margin-bottom: 0.22em; padding: 0; }
    .transport > .button span { display: none; }
  }
  @media (width < 640px) {
    .tools { flex: 1 0 calc(100% - 10em); flex-wrap: wrap; justify-content: end; }
    ls-host-picker { order: 1; flex: 1 1 11em; }
    header .tabs { order: 2; }
    .button.enlarge { display: none; }
  }
`;
