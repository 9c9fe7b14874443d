import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { shared } from '../theme/styles.ts';
import { SessionElement } from './base.ts';
import './places.ts';
import './ring.ts';
import './stack.ts';

/** The stack, the loop and the host's places, laid out so that work flows from the top right to the left. */
@customElement('ls-machine')
export class Machine extends SessionElement {
  static override styles = [
    shared,
    css`
      :host { container-type: inline-size; }
      div {
        display: grid;
        grid-template: 'stack waiting waiting' auto 'stack ring queues' minmax(0, 1fr) / minmax(11em, 21.5%) 17.2em minmax(0, 1fr);
        gap: 0.6em 0.9em;
        height: 100%;
      }
      ls-stack { grid-area: stack; }
      ls-waiting { grid-area: waiting; }
      ls-ring { grid-area: ring; }
      ls-queues { grid-area: queues; }
      @container (height < 26em) {
        div { grid-template-areas: 'stack ring waiting' 'stack ring queues'; row-gap: 0.3em; }
      }
      @container (width < 54em) {
        div { grid-template-columns: 10em 14.6em minmax(0, 1fr); column-gap: 0.6em; }
      }
      @container (width < 41em) {
        div { grid-template: 'stack queues' minmax(13em, auto) 'waiting waiting' auto 'ring ring' auto / minmax(0, 4fr) minmax(0, 5fr); gap: 0.7em 0.5em; height: auto; }
        ls-stack { contain: size; }
      }
    `,
  ];

  /** Leaves out the queues that the run never uses. */
  @property({ type: Boolean }) compact = false;

  override render() {
    const { session } = this;
    return html`<div>
      <ls-stack .session=${session}></ls-stack>
      <ls-ring .session=${session}></ls-ring>
      <ls-queues ?compact=${this.compact} .session=${session}></ls-queues>
      <ls-waiting .session=${session}></ls-waiting>
    </div>`;
  }
}
