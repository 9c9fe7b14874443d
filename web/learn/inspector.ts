import { css, html } from 'lit';
import type { SourceRange } from '../../wasm-bindings/index.ts';
import { SessionElement } from '../components/base.ts';
import { inspectorWords } from '../messages/en/inspector.ts';
import { panelWords } from '../messages/en/panels.ts';
import { shared } from '../theme/styles.ts';

export const inspectorStyles = [
  shared,
  css`
    .body { height: 100%; padding-top: 0.2em; font-size: 0.95em; }
    .chip { min-height: max(24px, 1.8em); }
    .link { min-height: 24px; color: var(--ls-muted); text-decoration: underline dotted; text-underline-offset: 0.25em; }
    .link:hover { color: var(--ls-text); }
  `,
];

/** A panel that looks into a run, and so would give its output away to someone who is predicting it. */
export abstract class Inspector extends SessionElement {
  protected abstract content(): unknown;

  protected get words() {
    return this.t(inspectorWords);
  }

  protected get scroller() {
    return this.renderRoot.querySelector('.body');
  }

  protected point(range?: SourceRange) {
    this.session.set({ pointed: range });
  }

  protected failure(error: unknown) {
    return error ? html`<p class="notice" data-tone="bad">${this.words.failed(String(error))}</p>` : '';
  }

  override render() {
    const content = this.session.concealed
      ? html`<p class="empty">${this.t(panelWords).concealed}</p>`
      : this.content();
    return html`<div class="body" tabindex="0">${content}</div>`;
  }
}
