import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { SessionElement } from '../components/base.ts';
import { orders } from '../messages/en/orders.ts';
import { icon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import { OrderStore, type Search } from './search.ts';
import { Watcher } from './store.ts';

const forkIcon = icon('M2 8h4l3-4h5M6 8l3 4h5');
const straightIcon = icon('M2 8h12M11 5l3 3-3 3');

/** Only a complete search may give a plain count. */
export function countOf(t: typeof orders.english, { state, orders: { length } }: Search): string {
  if (state === 'complete') return t.possible(length);
  if (state === 'failed') return t.failed;
  return state === 'cut' ? t.atLeast(Math.max(1, length)) : t.searching(length);
}

/** How many orders the snippet has, and under which timing. It leads to the list. */
@customElement('ls-orders-badge')
export class OrdersBadge extends SessionElement {
  static override styles = [
    shared,
    css`
      .pill { min-height: 24px; }
      .pill:hover { box-shadow: 0 0 0 1px currentColor; }
      .timing { font-weight: 400; }
    `,
  ];

  #orders = new Watcher(this, OrderStore);

  override render() {
    const t = this.t(orders);
    const { search, current } = this.#orders.store;
    if (!search?.window || this.session.concealed) return;
    const several = search.orders.length > 1;
    const tone = search.state === 'cut' || search.state === 'failed' ? 'warn' : several ? 'event' : undefined;
    return html`<button class="pill" data-tone=${tone ?? 'script'} title=${t.assumes(search.window)} @click=${() => this.showPanel('orders')}>
      ${several || search.state !== 'complete' ? forkIcon : straightIcon}
      <span class="count">${countOf(t, search)}</span>
      <span class="timing">· ${current > 0 ? t.showing(current + 1) : t.within(search.window.lateness)}</span>
    </button>`;
  }
}
