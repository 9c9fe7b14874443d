import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { MonacoPane } from '../editor/monaco-pane.ts';
import { shared } from '../theme/styles.ts';
import { SessionElement } from './base.ts';
import './code.ts';
import type { Code } from './code.ts';
import type { Pane } from './marks.ts';

/** Monaco writes markup with inline styles, which the policy of a page that embeds us may forbid. */
function allowsMonaco(): boolean {
  const probe = document.createElement('div');
  try {
    probe.innerHTML = '<i style="top:0"></i>';
  } catch {
    return false;
  }
  return !!probe.querySelector('i')?.style.top;
}

/** An editor that works at once: the light one, which Monaco replaces when it has loaded, except on touch screens. */
@customElement('ls-editor')
export class Editor extends SessionElement {
  static override styles = [shared, css`ls-code, ls-monaco { height: 100%; max-height: inherit; }`];

  @property() pane: Pane = 'script';
  /** Never loads Monaco. */
  @property({ type: Boolean }) plain = false;
  /** Takes the focus as it appears. */
  @property({ type: Boolean }) eager = false;
  @state() private rich = false;

  override async firstUpdated() {
    const light = this.renderRoot.querySelector<Code>('ls-code');
    await light?.updateComplete;
    if (this.eager) light?.renderRoot.querySelector('textarea')?.focus({ preventScroll: true });
    if (this.plain || matchMedia('(pointer: coarse), (width < 600px)').matches || !allowsMonaco()) return;
    await import('../editor/monaco-pane.ts');
    const typing = light?.renderRoot.querySelector<HTMLTextAreaElement>(':focus');
    this.rich = true;
    await this.updateComplete;
    if (typing)
      this.renderRoot.querySelector<MonacoPane>('ls-monaco')?.focusAt(typing.selectionStart, typing.selectionEnd);
  }

  override render() {
    return this.rich
      ? html`<ls-monaco .session=${this.session} .pane=${this.pane}></ls-monaco>`
      : html`<ls-code editable .session=${this.session} .pane=${this.pane}></ls-code>`;
  }
}
