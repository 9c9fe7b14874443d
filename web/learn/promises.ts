import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { PromiseState } from '../../wasm-bindings/index.ts';
import { Query } from '../components/query.ts';
import { reveal } from '../components/reveal.ts';
import { checkIcon, closeIcon, icon } from '../theme/icons.ts';
import { Inspector, inspectorStyles } from './inspector.ts';

const MOST_PROMISES = 60;
const arrowIcon = icon('M2 8h12M10.5 4.5L14 8l-3.5 3.5');
const LOOKS = {
  pending: { tone: 'script', icon: icon('M3.5 8h.1M8 8h.1M12.5 8h.1') },
  fulfilled: { tone: 'good', icon: checkIcon },
  rejected: { tone: 'bad', icon: closeIcon },
};

/** Each promise continues the chain that ends in its source. A second `then` on one promise starts a branch. */
function chainsOf(promises: PromiseState[]): PromiseState[][] {
  const chains: PromiseState[][] = [];
  for (const promise of promises) {
    const parent = chains.findIndex((chain) => chain.some(({ id }) => id === promise.source));
    const chain = chains[parent];
    if (chain && chain.at(-1)?.id === promise.source) chain.push(promise);
    else chains.splice(chain ? parent + 1 : chains.length, 0, [promise]);
  }
  return chains;
}

/** The promises at this step, as the chains that `then` makes of them. */
@customElement('ls-promises')
export class Promises extends Inspector {
  static override styles = [
    inspectorStyles,
    css`
      .chain { display: inline-flex; flex-wrap: wrap; align-items: start; gap: 0.4em 0; max-width: 100%; padding: 0.3em 1em 0.3em 0; vertical-align: top; }
      .chain > li { display: flex; align-items: start; max-width: 100%; }
      .joint { flex: none; margin: 0.95em 0.2em 0; color: var(--ls-muted); font-size: 0.93em; }
      .node { display: grid; justify-items: start; gap: 0.25em; min-width: 0; }
      .promise { display: grid; width: 100%; min-width: 7.5em; max-width: 13em; padding: 0.2em 0.55em; border: 1px solid color-mix(in srgb, var(--tone) 55%, transparent); border-radius: 0.55em; background: var(--tint); }
      .promise > * { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
      .promise.pending { border-style: dashed; background: none; }
      .promise.current, .promise[aria-pressed='true'] { box-shadow: 0 0 0 2px var(--tone); }
      .which { display: flex; justify-content: space-between; gap: 0.7em; color: var(--ls-muted); font-size: 0.88em; }
      .state { color: var(--tone); font-weight: 600; }
      .reactions { display: grid; gap: 0.2em; max-width: 100%; margin-left: 0.5em; padding-left: 0.4em; border-left: 2px solid var(--ls-microtask); }
      .reactions li { min-width: 0; }
      .link { font-size: 0.93em; }
    `,
  ];

  #promises = new Query(
    this,
    () => [this.session.state?.step ?? 0],
    (run, step) => run.ask('promisesAt', step, MOST_PROMISES + 1),
  );
  #revealed?: string;

  #promise({ id, state, value, range, source, follows, reactions }: PromiseState, first: boolean) {
    const t = this.words.promises;
    const { session } = this;
    const select = (which?: number) => session.set({ selection: which ? { kind: 'promise', id: which } : undefined });
    const selected = session.selection?.kind === 'promise' && session.selection.id === id;
    const shown = reactions.slice(0, 4);
    return html`<li data-promise=${id}>
      ${source ? html`<span class="joint">${first ? `${t.from(source)} ` : ''}${arrowIcon}</span>` : ''}
      <div class="node">
        <button
          class="promise ${state} ${session.state?.event.promise === id ? 'current' : ''}"
          data-tone=${LOOKS[state].tone}
          aria-pressed=${selected}
          @click=${() => select(selected ? undefined : id)}
          @pointerenter=${() => this.point(range)}
          @pointerleave=${() => this.point()}
        >
          <span class="which"><span>${t.name(id)}</span>${range && html`<span>:${range.line}</span>`}</span>
          <span class="state">${LOOKS[state].icon} ${t.states[state]}</span>
          ${value === undefined ? '' : html`<span class="value mono" title=${value}>${value}</span>`}
        </button>
        ${follows && state === 'pending' ? html`<button class="link" @click=${() => select(follows)}>${t.follows(follows)}</button>` : ''}
        ${
          shown.length
            ? html`<ul class="reactions" aria-label=${t.reactions} title=${t.reactions}>
                ${shown.map((item) => html`<li>${this.chip(item)}</li>`)}
                ${reactions.length > shown.length ? html`<li class="empty">${this.words.more(reactions.length - shown.length)}</li>` : ''}
              </ul>`
            : ''
        }
      </div>
    </li>`;
  }

  protected override content() {
    const t = this.words.promises;
    const { value: promises, error } = this.#promises;
    if (!promises) return this.failure(error);
    if (!promises.length) return html`<p class="empty">${t.none}</p>`;
    return html`
      ${promises.length > MOST_PROMISES ? html`<p class="empty">${t.latest(MOST_PROMISES)}</p>` : ''}
      ${chainsOf(promises.slice(-MOST_PROMISES)).map(
        (chain) =>
          html`<ol class="chain ${chain[0]?.source ? 'branch' : ''}">${chain.map((promise, index) => this.#promise(promise, !index))}</ol>`,
      )}
    `;
  }

  override updated() {
    const { selection, state } = this.session;
    const id = selection?.kind === 'promise' ? selection.id : state?.event.promise;
    const element = this.renderRoot.querySelector(`[data-promise="${id}"]`);
    if (!element || this.#revealed === `${id}`) return;
    this.#revealed = `${id}`;
    reveal(element, this.scroller);
  }
}
