import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { SessionElement } from '../../components/base.ts';
import { learn } from '../../messages/en/learn.ts';
import { predictWords } from '../../messages/en/predict.ts';
import { menuStyles } from '../../playground/menu.ts';
import { icon } from '../../theme/icons.ts';
import { isPredicting, setPredicting } from '../prediction.ts';

const questionIcon = icon('M5 5.5a3 3 0 1 1 4.6 2.5C8.6 8.6 8 9.2 8 10.3M8 13.2v.1');

@customElement('ls-predict-toggle')
export class PredictToggle extends SessionElement {
  static override styles = [menuStyles];

  override render() {
    const { session } = this;
    const { predict } = this.t(learn);
    const on = isPredicting(session);
    return html`<button
      class="button quiet opener"
      aria-label=${predict}
      title=${this.t(predictWords).about}
      aria-pressed=${on}
      @click=${() => setPredicting(session, !on)}
    >${questionIcon}<span>${predict}</span></button>`;
  }
}
