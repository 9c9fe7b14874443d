import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { panelWords } from '../messages/en/panels.ts';
import { externalIcon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import { prose, SessionElement } from './base.ts';

/** The step's sentence, which is also what a screen reader hears of it. */
@customElement('ls-narration')
export class Narration extends SessionElement {
  static override styles = [
    shared,
    css`
      :host { display: flex; align-items: center; gap: 0.8em; }
      p { flex: 1; min-width: 0; line-height: 1.3; overflow-wrap: anywhere; }
      code { padding: 0 0.25em; border-radius: 0.3em; background: color-mix(in srgb, var(--ls-text) 8%, transparent); font-size: 0.88em; }
      a { flex: none; padding-block: 0.4em; color: var(--ls-muted); font-size: calc(var(--ls-size) * 0.93); white-space: nowrap; }
      @media (width < 480px) {
        a { margin-inline: -0.5em; padding: 0.5em; }
        a span { display: none; }
      }
    `,
  ];

  override render() {
    const t = this.t(panelWords);
    const { state, concealed, playing, speed, failure } = this.session;
    const sentence = state && this.narrator?.step(state.event, { depth: state.stack.length, concealed });
    return html`
      <p aria-live=${playing && speed > 0.5 ? 'off' : 'polite'} aria-atomic="true">${prose(sentence?.text ?? (failure ? '' : t.loading))}</p>
      ${sentence?.link && html`<a href=${sentence.link} target="_blank" rel="noreferrer" aria-label=${t.rule}><span>${t.rule}</span>${externalIcon}</a>`}
    `;
  }
}
