import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { searchApart } from '../client/engine.ts';
import { ownHost } from '../client/own-host.ts';
import { Session } from '../client/session.ts';
import { SessionElement } from '../components/base.ts';
import '../components/console.ts';
import '../components/controls.ts';
import '../components/editor.ts';
import { handleKey } from '../components/keys.ts';
import '../components/machine.ts';
import type { Pane } from '../components/marks.ts';
import '../components/narration.ts';
import '../components/problems.ts';
import { panelWords } from '../messages/en/panels.ts';
import { playground } from '../messages/en/playground.ts';
import { pickLocale } from '../messages/index.ts';
import { closeIcon, downIcon, icon, warnIcon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import { tokens } from '../theme/tokens.ts';
import { Address } from './address.ts';
import './drafts-menu.ts';
import './format-switch.ts';
import './host-picker.ts';
import './invitation.ts';
import { layout, NARROW } from './layout.ts';
import logo from './logo.svg';
import type { Slot } from './panel.ts';
import { panels } from './panels.ts';
import './settings-menu.ts';
import type { Theme } from './settings-menu.ts';
import './share-menu.ts';
import { Slots } from './slots.ts';
import { recall, store } from './storage.ts';
import { type Tab, tabStyles, tabs } from './tabs.ts';

const timelineIcon = icon('M2 4h6M5 8h9M3.5 12H10');

/** The whole page: the core components, and the registered panels in their slots. */
@customElement('ls-playground')
export class Playground extends SessionElement {
  static override styles = [tokens, shared, tabStyles, layout];

  override session = Object.assign(new Session(), { followsHints: true, defaultHost: ownHost() });
  @property({ reflect: true }) theme = (recall('theme') ?? 'system') as Theme;
  @state() private pane: Pane = 'script';
  @state() private enlarged = false;
  #slots = new Slots(this, panels);
  #address = new Address(this.session, () => this.requestUpdate());
  #narrow = matchMedia(NARROW);
  #marked?: Pane;
  #open: unknown[] = [];

  constructor() {
    super();
    searchApart();
    this.session.setLocale(pickLocale([String(recall('locale')), ...navigator.languages]));
    this.#address.follow();
    this.#narrow.addEventListener('change', () => this.requestUpdate());
    this.addEventListener('ls-show', (event) => this.#slots.show((event as CustomEvent<string>).detail));
    addEventListener('keydown', (event) => handleKey(this.session, event));
  }

  override willUpdate() {
    const { locale, state, busy } = this.session;
    const root = document.documentElement;
    root.lang = locale;
    root.style.colorScheme = this.theme === 'system' ? '' : this.theme;
    const { title } = this.t(playground);
    if (document.title !== title) document.title = title;
    // Stepping follows the running code from one pane to the other. A rerun never takes the reader out of theirs.
    const marked = state?.range?.source ?? this.#marked;
    if (marked && marked !== this.#marked && state?.step && !busy) this.pane = marked;
    this.#marked = state?.step ? marked : undefined;
  }

  /** In one column, a panel that has just opened may be far below. */
  override updated() {
    const open = (['inspector', 'timeline'] as const).map((slot) => ({ slot, panel: this.#slots.chosen(slot) }));
    const fresh = open.find(({ panel }) => panel && !this.#open.includes(panel) && !panel.opensWhen);
    this.#open = open.map(({ panel }) => panel);
    if (fresh && this.#narrow.matches)
      this.renderRoot.querySelector(`.${fresh.slot}`)?.scrollIntoView({ block: 'nearest' });
  }

  #tabsOf(slot: Slot): Tab[] {
    return this.#slots.offered(slot).map((panel) => ({ id: panel.id, label: this.#slots.label(panel) }));
  }

  #header() {
    const t = this.t(playground);
    const { session } = this;
    const slots = this.#slots;
    const views = [{ id: 'loop', label: t.loop }, ...this.#tabsOf('stage')];
    const paint = ({ detail }: CustomEvent<Theme>) => {
      this.theme = detail;
      store('theme', detail);
    };
    return html`<header>
      <h1><img src=${logo} alt="" />Loopscope</h1>
      <ls-host-picker .session=${session}></ls-host-picker>
      ${views.length > 1 ? tabs(t.views, views, slots.chosen('stage')?.id ?? 'loop', (id) => slots.choose('stage', id)) : ''}
      <div class="tools">
        ${slots.all('toolbar')}
        <ls-drafts .session=${session} .drafts=${this.#address.drafts}></ls-drafts>
        <ls-share .session=${session}></ls-share>
        <ls-settings .session=${session} .theme=${this.theme} @theme=${paint}></ls-settings>
      </div>
    </header>`;
  }

  #alert() {
    const t = this.t(playground);
    const { problem, drafts } = this.#address;
    const text = problem ? t.linkProblems[problem] : drafts.unsaved && t.unsaved;
    return text ? html`<div class="notice alert" data-tone="warn" role="alert">${warnIcon}<p>${text}</p></div>` : '';
  }

  #code() {
    const { session, pane } = this;
    const slots = this.#slots;
    const { panes } = this.t(panelWords);
    const markup = !!session.settings.html;
    const all: Tab[] = [{ id: 'script', label: panes.script }];
    if (markup || pane === 'html' || session.run?.host.family === 'browser') {
      all.push({ id: 'html', label: panes.html, filled: markup });
    }
    const other = slots.chosen('editor');
    const choose = (id: string) => {
      if (id === 'script' || id === 'html') this.pane = id;
      slots.choose('editor', id);
    };
    const shows = (which: Pane) => !other && pane === which;
    const lines = Math.max(...[session.source, session.settings.html ?? ''].map((text) => text.split('\n', 40).length));
    return html`<div class="card code ${other ? '' : 'text'}" .style=${`--lines:${lines}`}>
      <div class="bar">
        ${tabs(this.t(playground).code, [...all, ...this.#tabsOf('editor')], other?.id ?? pane, choose)}
        <ls-format-switch .session=${session}></ls-format-switch>
      </div>
      <div class="fill" role="tabpanel" aria-label=${other ? slots.label(other) : panes[pane]}>
        <ls-editor ?hidden=${!shows('script')} .session=${session}></ls-editor>
        ${markup || pane === 'html' ? html`<ls-editor pane="html" ?hidden=${!shows('html')} .session=${session}></ls-editor>` : ''}
        ${slots.element(other)}
      </div>
      <ls-invitation .session=${session}></ls-invitation>
      <ls-problems .session=${session}></ls-problems>
    </div>`;
  }

  #inspector() {
    const t = this.t(playground);
    const slots = this.#slots;
    const all = this.#tabsOf('inspector');
    const panel = slots.chosen('inspector');
    if (!all.length) return;
    return html`<div class="card inspector ${panel ? 'open' : ''} ${this.enlarged ? 'large' : ''}">
      <div class="bar">
        ${tabs(t.inspector, all, panel?.id, (id) => slots.choose('inspector', id === panel?.id ? undefined : id))}
        ${
          panel &&
          html`
            <button class="button quiet square enlarge" aria-label=${t.enlarge} title=${t.enlarge} aria-expanded=${this.enlarged} @click=${() => (this.enlarged = !this.enlarged)}>${downIcon}</button>
            <button class="button quiet square" aria-label=${t.close} title=${t.close} @click=${() => slots.choose('inspector', undefined)}>${closeIcon}</button>
          `
        }
      </div>
      ${panel && html`<div class="fill" role="tabpanel" aria-label=${slots.label(panel)}>${slots.element(panel)}</div>`}
    </div>`;
  }

  #loop(narration: unknown, narrow: boolean) {
    const { session } = this;
    const slots = this.#slots;
    const [substitute] = slots.offered('console');
    return html`
      <div class="card machine"><ls-machine ?compact=${narrow || !!slots.chosen('timeline')} .session=${session}></ls-machine>${narrow ? '' : narration}</div>
      <div class="outputs">
        <div class="card">
          ${substitute ? slots.element(substitute) : html`<ls-console ahead .session=${session}>${slots.all('badge')}</ls-console>`}
        </div>
        ${slots.offered('real').map((panel) => html`<div class="card">${slots.element(panel)}</div>`)}
      </div>
    `;
  }

  #footer(narration: unknown) {
    const slots = this.#slots;
    const drawer = slots.chosen('timeline');
    return html`<footer class="card">
      ${narration}
      <div class="transport">
        <ls-controls .session=${this.session}></ls-controls>
        ${this.#tabsOf('timeline').map(
          ({ id, label }) => html`<button
            class="button"
            data-tab=${id}
            aria-label=${label}
            aria-pressed=${id === drawer?.id}
            @click=${() => slots.choose('timeline', id === drawer?.id ? undefined : id)}
          >${timelineIcon}<span>${label}</span></button>`,
        )}
      </div>
    </footer>`;
  }

  override render() {
    const slots = this.#slots;
    const stage = slots.chosen('stage');
    const drawer = slots.chosen('timeline');
    const narrow = this.#narrow.matches;
    const narration = html`<ls-narration .session=${this.session}></ls-narration>`;
    return html`
      ${this.#header()}
      ${this.#alert()}
      <main>
        <div class="column"><div class="banner">${slots.all('banner')}</div>${this.#code()}${this.#inspector()}</div>
        <div class="column">
          ${stage ? html`<div class="card stage">${slots.element(stage)}</div>` : this.#loop(narration, narrow)}
          ${drawer && html`<div class="card timeline">${slots.element(drawer)}</div>`}
        </div>
      </main>
      ${this.#footer(narrow ? narration : '')}
    `;
  }
}
