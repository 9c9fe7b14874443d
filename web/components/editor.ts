import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { MonacoPane } from '../editor/monaco-pane.ts';
import { shared } from '../theme/styles.ts';
import { SessionElement } from './base.ts';
import './code.ts';
import type { Pane } from './marks.ts';

/** An editor that works at once: the light one, which Monaco replaces when it has loaded, except on touch screens. */
@customElement('ls-editor')
export class Editor extends SessionElement {
  static override styles = [shared, css`ls-code, ls-monaco { height: 100%; max-height: inherit; }`];

  @property() pane: Pane = 'script';
  @state() private rich = false;

  override async firstUpdated() {
    if (matchMedia('(pointer: coarse), (width < 600px)').matches) return;
    await import('../editor/monaco-pane.ts');
    const typing = this.renderRoot.querySelector('ls-code')?.shadowRoot?.querySelector<HTMLTextAreaElement>(':focus');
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
