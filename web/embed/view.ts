import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { coalesce } from '../client/latest.ts';
import { SessionElement } from '../components/base.ts';
import '../components/code.ts';
import '../components/console.ts';
import '../components/controls.ts';
import type { Pane } from '../components/marks.ts';
import '../components/narration.ts';
import '../components/places.ts';
import '../components/stack.ts';
import { embedWords } from '../messages/en/embed.ts';
import { panelWords } from '../messages/en/panels.ts';
import { encodeLink } from '../share/link.ts';
import { externalIcon, pencilIcon, replayIcon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import type { Config } from './config.ts';
import './race.ts';
import { viewStyles } from './view-styles.ts';

/** The parts that a plain run does without. */
const PARTS = {
  ring: () => import('../components/ring.ts'),
  problems: () => import('../components/problems.ts'),
  editor: () => import('../components/editor.ts'),
  extras: () => import('./extras.ts'),
};

/** The playground's components, laid over the cells of an embed's shell. */
@customElement('ls-embed')
export class EmbedView extends SessionElement {
  static override styles = [shared, viewStyles];

  @property({ attribute: false }) config!: Config;
  reset!: () => unknown;
  @state() private pane: Pane = 'script';
  @state() private editing = false;
  @state() private fragment = '';
  #parts = new Map<keyof typeof PARTS, 'loading' | 'ready' | 'failed'>();
  #followed?: unknown;
  #linked?: string;

  #relink = coalesce(async () => {
    this.fragment = await encodeLink(this.#shared);
  });

  get #shared() {
    const { source, settings, step, concealed, run } = this.session;
    // The playground would give a snippet that names no host to the reader's own browser.
    return { source, settings: { ...settings, host: settings.host ?? run?.host.id }, step, concealed };
  }

  /** Whether a part has loaded. Asking starts the download. */
  #has(part: keyof typeof PARTS): boolean {
    const mark = (status: 'loading' | 'ready' | 'failed') => {
      this.#parts.set(part, status);
      if (status !== 'loading') this.requestUpdate();
    };
    if (!this.#parts.has(part)) {
      mark('loading');
      PARTS[part]().then(
        () => mark('ready'),
        () => mark('failed'),
      );
    }
    return this.#parts.get(part) === 'ready';
  }

  override willUpdate() {
    const { state, settings, busy } = this.session;
    if (state !== this.#followed && !busy && !this.editing) this.pane = state?.range?.source ?? this.pane;
    if (!settings.html) this.pane = 'script';
    if (!this.config.editor) this.editing = false;
    const shared = JSON.stringify(this.#shared);
    if (shared !== this.#linked && this.config.playground) {
      this.#linked = shared;
      this.#relink();
    }
  }

  #bar() {
    const t = this.t(embedWords);
    const { panes } = this.t(panelWords);
    const { session, config } = this;
    const changed = session.source !== config.source || session.settings.html !== config.settings.html;
    const button = (name: string, label: string, shape: unknown, act: () => unknown, pressed?: boolean) =>
      html`<button class="button quiet small ${name}" aria-label=${label} aria-pressed=${pressed ?? nothing} @click=${act}>${shape}<span class=${shape ? 'long' : ''}>${label}</span></button>`;
    const tab = (pane: Pane) => button(pane, panes[pane], '', () => (this.pane = pane), pane === this.pane);
    const reset = () => {
      // The button is about to go, and the focus would go with it.
      this.parentElement?.focus({ preventScroll: true });
      this.reset();
    };
    return html`<div class="cell bar">
      <span class="host">${session.run?.host.label}</span>
      ${session.settings.html ? [tab('script'), tab('html')] : ''}
      <span class="gap"></span>
      ${changed ? button('reset', t.reset, replayIcon, reset) : ''}
      ${config.editor && button('edit', t.edit, pencilIcon, () => (this.editing = !this.editing), this.editing)}
      ${
        config.playground &&
        html`<a class="button quiet small open" href="${config.playground.split('#')[0]}#${this.fragment}" target="_blank" rel="noreferrer" aria-label=${t.open} title=${t.openAbout}><span>${t.open}</span>${externalIcon}</a>`
      }
    </div>`;
  }

  #code() {
    const { session, pane, editing } = this;
    const { run, failure, progress, autoHost } = session;
    const troubled =
      failure || progress || autoHost || run?.hints.length || !/idle|exit/.test(run?.end.reason ?? 'idle');
    const editor = (which: Pane) =>
      html`<ls-editor eager ?hidden=${which !== pane} ?plain=${this.config.editor === 'plain'} .pane=${which} .session=${session}></ls-editor>`;
    return html`<div class="cell code ${editing ? 'editing' : ''}">
      ${
        editing && this.#has('editor')
          ? [editor('script'), session.settings.html ? editor('html') : '']
          : html`<ls-code .pane=${pane} .session=${session}></ls-code>`
      }
      ${(troubled || editing) && this.#has('problems') ? html`<ls-problems .session=${session}></ls-problems>` : ''}
    </div>`;
  }

  #queues() {
    const { session } = this;
    const { run } = session;
    const waits = run?.host.places.some(({ id, role }) => role === 'waiting' && run.placesUsed.includes(id));
    return html`<div class="cell queues">
      <ls-waiting rows ?hidden=${!waits} .session=${session}></ls-waiting>
      <ls-queues rows compact .session=${session}></ls-queues>
    </div>`;
  }

  #console() {
    const { session, config } = this;
    const plain = html`<ls-console .session=${session}><ls-embed-race .session=${session}></ls-embed-race></ls-console>`;
    return html`<div class="cell console">${
      config.predict && this.#has('extras')
        ? html`<ls-embed-predict .session=${session}>${plain}</ls-embed-predict>`
        : plain
    }</div>`;
  }

  #foot() {
    const { session } = this;
    const broken = [...this.#parts.values()].includes('failed');
    const status = broken ? this.t(embedWords).loadFailed : !session.failure && this.t(panelWords).loading;
    // A live region is silent about the text that it arrives with, so embeds load without a word.
    return html`<div class="cell foot">
      ${session.state && !broken ? html`<ls-narration .session=${session}></ls-narration>` : html`<p class="waiting muted">${status || ''}</p>`}
      <ls-controls .session=${session}></ls-controls>
    </div>`;
  }

  override render() {
    const { session, config } = this;
    const shows = (panel: string) => config.panels.includes(panel);
    this.lang = session.locale;
    return html`
      ${this.#bar()}
      ${this.#code()}
      ${shows('console') ? this.#console() : ''}
      ${shows('stack') ? html`<ls-stack class="cell stack" .session=${session}></ls-stack>` : ''}
      ${shows('queues') ? this.#queues() : ''}
      ${shows('loop') && this.#has('ring') ? html`<ls-ring class="cell loop" .session=${session}></ls-ring>` : ''}
      ${config.extras.length && this.#has('extras') ? html`<ls-embed-extras class="cell extras" .config=${config} .session=${session}></ls-embed-extras>` : ''}
      ${this.#foot()}
    `;
  }

  override updated() {
    this.#followed = this.session.state;
  }
}
