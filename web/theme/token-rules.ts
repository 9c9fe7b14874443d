/**
 * The theme, for the outermost element only: everything inside inherits it, and an author's CSS overrides it.
 * Light or dark follows `color-scheme`. Every text colour has a contrast of 4.5 on every surface and tint.
 * It is plain text because an embed needs it before Lit has loaded.
 */
export const tokenRules = `
  :host {
    --ls-font: system-ui, sans-serif;
    --ls-mono: ui-monospace, 'SF Mono', Menlo, Consolas, monospace;
    --ls-size: 14px;
    --ls-radius: 12px;
    --ls-motion: 320ms;

    --ls-page: light-dark(#f4f1ea, #12141c);
    --ls-surface: light-dark(#fffefb, #1b1e29);
    --ls-sunken: light-dark(#f4f1ea, #151821);
    --ls-line: light-dark(#e2ddd0, #2e3344);
    --ls-text: light-dark(#22243a, #e9e8f0);
    --ls-muted: light-dark(#5f6073, #a3a6ba);
    --ls-accent: light-dark(#2b2e52, #e9e8f0);
    --ls-highlight: light-dark(#ffeeb5, #3d3722);

    --ls-keyword: light-dark(#4a44a8, #b7b4ff);
    --ls-string: light-dark(#1c6650, #93d6b8);
    --ls-number: light-dark(#8f3f14, #f2b38c);

    --ls-good: light-dark(#17692f, #7ddc95);
    --ls-warn: light-dark(#854d00, #f5c164);
    --ls-bad: light-dark(#b3231c, #ff9a90);

    --ls-script: light-dark(#3d4670, #b4bde6);
    --ls-microtask: light-dark(#6a35c9, #c3a6ff);
    --ls-tick: light-dark(#ab1f68, #ff9bcb);
    --ls-timer: light-dark(#964700, #ffb866);
    --ls-io: light-dark(#006a6c, #5fd9d2);
    --ls-event: light-dark(#1558bd, #8dbcff);
    --ls-render: light-dark(#36690e, #a5dc72);

    color-scheme: light dark;
    color: var(--ls-text);
    font: var(--ls-size) / 1.4 var(--ls-font);
  }
  :host([theme='light']) { color-scheme: light; }
  :host([theme='dark']) { color-scheme: dark; }
  @media (prefers-reduced-motion: reduce) {
    :host { --ls-motion: 0ms; }
  }
`;
