import { css, html } from 'lit';

export const segmentedStyles = css`
  .segmented { display: flex; padding: 2px; border-radius: 0.65em; background: color-mix(in srgb, var(--ls-text) 6%, transparent); font-size: 0.93em; }
  .segmented button { min-height: 2.05em; padding: 0 0.7em; border-radius: 0.55em; color: var(--ls-muted); font-weight: 550; text-align: center; white-space: nowrap; }
  .segmented [aria-pressed='true'] { background: var(--ls-surface); color: var(--ls-text); box-shadow: 0 0 0 1px var(--ls-line); }
`;

/** A row of buttons of which one is down. */
export function segmented<K extends string>(
  label: string,
  choices: Record<K, string>,
  chosen: K,
  choose: (key: K) => void,
) {
  return html`<div class="segmented" role="group" aria-label=${label}>
    ${(Object.keys(choices) as K[]).map(
      (key) =>
        html`<button value=${key} aria-pressed=${key === chosen} @click=${() => choose(key)}>${choices[key]}</button>`,
    )}
  </div>`;
}
