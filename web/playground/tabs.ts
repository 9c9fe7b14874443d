import { html } from 'lit';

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
