import { css, html } from 'lit';

export const tabStyles = css`
  .tabs { display: flex; flex: 1; min-width: 0; overflow: auto hidden; }
  [role='tab'] { position: relative; min-height: 2.7em; padding: 0 0.55em; color: var(--ls-muted); font-weight: 600; white-space: nowrap; outline-offset: -4px; }
  [role='tab']:hover, [aria-selected='true'] { color: var(--ls-text); }
  [aria-selected='true']::after { content: ''; position: absolute; inset: auto 0.6em 0.3em; height: 2px; border-radius: 1px; background: currentColor; }
  .filled::before { content: ''; position: absolute; top: 0.75em; right: 0.1em; width: 0.35em; height: 0.35em; border-radius: 50%; background: var(--ls-timer); }
`;

export interface Tab {
  id: string;
  label: string;
  /** Marked with a dot, as having content. */
  filled?: boolean;
}

const OFFSETS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** A row of tabs, of which none need be chosen. The arrow keys move among them. */
export function tabs(label: string, all: Tab[], chosen: string | undefined, choose: (id: string) => void) {
  const onKey = (event: KeyboardEvent, index: number) => {
    const offset = OFFSETS[event.key];
    const button = event.currentTarget as HTMLElement;
    // After a click the arrows still step through the run: only someone who came by keyboard is among the tabs.
    if (!offset || button.dataset.clicked) return;
    event.preventDefault();
    button.parentElement?.querySelectorAll('button')[(index + offset + all.length) % all.length]?.focus();
  };
  const mark = (event: Event) => {
    const { dataset } = event.currentTarget as HTMLElement;
    dataset.clicked = event.type === 'blur' ? '' : 'true';
  };
  return html`<div class="tabs" role="tablist" aria-label=${label}>
    ${all.map(
      ({ id, label, filled }, index) => html`<button
        role="tab"
        class=${filled ? 'filled' : ''}
        data-tab=${id}
        aria-selected=${id === chosen}
        tabindex=${id === (chosen ?? all[0]?.id) ? 0 : -1}
        @click=${() => choose(id)}
        @pointerdown=${mark}
        @blur=${mark}
        @keydown=${(event: KeyboardEvent) => onKey(event, index)}
      >${label}</button>`,
    )}
  </div>`;
}
