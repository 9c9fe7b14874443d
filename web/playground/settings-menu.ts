import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { playground } from '../messages/en/playground.ts';
import { LOCALES, type Locale } from '../messages/index.ts';
import { icon } from '../theme/icons.ts';
import { Menu, menuStyles } from './menu.ts';
import { segmented, segmentedStyles } from './segmented.ts';
import { store } from './storage.ts';

export type Theme = keyof typeof playground.english.themes;

const globeIcon = icon('M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2c-3.5 3-3.5 9 0 12 3.5-3 3.5-9 0-12M2 8h12');

const SHORTCUTS: Record<keyof typeof playground.english.shortcuts, string[]> = {
  play: ['Space'],
  step: ['←', '→'],
  ends: ['Home', 'End'],
  statement: ['S'],
  callback: ['C'],
  iteration: ['T'],
  output: ['L'],
  breakpoint: ['B'],
  backwards: ['Shift'],
  toggle: ['F9'],
  leave: ['Esc'],
};

@customElement('ls-settings')
export class SettingsMenu extends Menu {
  static override styles = [
    menuStyles,
    segmentedStyles,
    css`
      section { display: grid; gap: 0.35em; }
      .segmented button { flex: 1; min-height: 2.2em; }
      dl { display: grid; grid-template-columns: 1fr auto; gap: 0.3em; margin: 0; font-size: 0.93em; }
      dd { margin: 0; text-align: end; }
      kbd { margin-inline-start: 0.25em; padding: 0.05em 0.45em; border: 1px solid var(--ls-line); border-radius: 0.35em; background: var(--ls-sunken); font: inherit; }
    `,
  ];

  @property() theme: Theme = 'system';

  #speak(locale: Locale) {
    store('locale', locale);
    this.session.setLocale(locale);
  }

  override render() {
    const t = this.t(playground);
    const paint = (theme: Theme) => this.dispatchEvent(new CustomEvent('theme', { detail: theme }));
    const shortcuts = Object.keys(SHORTCUTS) as (keyof typeof SHORTCUTS)[];
    return this.menu(
      t.settings,
      globeIcon,
      () => html`
        <section>
          <h2 class="title">${t.language}</h2>
          ${segmented(t.language, LOCALES, this.session.locale, (locale) => this.#speak(locale))}
          <p class="empty">${t.modelMade}</p>
        </section>
        <section>
          <h2 class="title">${t.theme}</h2>
          ${segmented(t.theme, t.themes, this.theme, paint)}
        </section>
        <section>
          <h2 class="title">${t.keys}</h2>
          <dl>${shortcuts.map((name) => html`<dt>${t.shortcuts[name]}</dt><dd>${SHORTCUTS[name].map((key) => html`<kbd>${key}</kbd>`)}</dd>`)}</dl>
        </section>
      `,
      { labelled: false },
    );
  }
}
