import { palette } from './palette.ts';

const colours = Object.entries(palette).map(([name, { light, dark }]) => `--ls-${name}:light-dark(${light},${dark});`);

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

    ${colours.join('')}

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
