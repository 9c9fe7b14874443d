import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { SessionElement } from '../../components/base.ts';
import { learn } from '../../messages/en/learn.ts';
import { predictWords } from '../../messages/en/predict.ts';
import { menuStyles } from '../../playground/menu.ts';
import { icon } from '../../theme/icons.ts';
import { isPredicting, setPredicting } from '../prediction.ts';

const hiddenIcon = icon('M1.5 8C4.5 2.7 11.5 2.7 14.5 8 11.5 13.3 4.5 13.3 1.5 8M3 13.5l10-11');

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
    >${hiddenIcon}<span>${predict}</span></button>`;
  }
}
