import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { SessionElement } from '../components/base.ts';
import { real } from '../messages/en/real.ts';
import { Watcher } from '../orders/store.ts';
import { shared } from '../theme/styles.ts';
import { RealCheck } from './check.ts';

/** Where the real frame stands, drawn as a small browser window. */
@customElement('ls-real-stage')
export class RealStage extends SessionElement {
  static override styles = [
    shared,
    css`
      :host { display: flex; flex-direction: column; overflow: hidden; border: 1px solid var(--ls-line); border-radius: 0.45em; background: var(--ls-sunken); }
      :host::before { content: ''; flex: none; width: 1.5em; height: 0.6em; margin-left: 0.2em; background: radial-gradient(circle, var(--ls-muted) 1.2px, transparent 1.7px) 0 0 / 0.42em 100% space; }
      div { position: relative; flex: 1; }
      iframe { position: absolute; inset: 0; width: 100%; height: 100%; border: 0; background: Canvas; color-scheme: light; opacity: 0.88; }
    `,
  ];

  #check = new Watcher(this, RealCheck);
  #leave?: () => void;

  override render() {
    return html`<div></div>`;
  }

  override updated() {
    const { store } = this.#check;
    const stage = this.renderRoot.querySelector('div');
    if (store.run) store.run.frame.title = this.t(real).frame;
    if (!stage || this.#leave || !this.isConnected) return;
    let inView = false;
    const tell = () => store.staged(stage, inView && !document.hidden);
    const observer = new IntersectionObserver((entries) => {
      inView = !!entries.at(-1)?.isIntersecting;
      tell();
    });
    observer.observe(stage);
    document.addEventListener('visibilitychange', tell);
    this.#leave = () => {
      observer.disconnect();
      document.removeEventListener('visibilitychange', tell);
      store.staged(stage, undefined);
    };
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#leave?.();
    this.#leave = undefined;
  }
}
