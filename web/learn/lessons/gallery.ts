import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { galleryWords } from '../../messages/en/gallery.ts';
import { learn } from '../../messages/en/learn.ts';
import { playground } from '../../messages/en/playground.ts';
import type { Tone } from '../../messages/words.ts';
import { Menu, menuStyles } from '../../playground/menu.ts';
import { bookIcon, checkIcon, toneIcons } from '../../theme/icons.ts';
import type { Lesson } from './format.ts';
import { lessons, lessonTexts } from './index.ts';
import { openedLessons, openLesson } from './progress.ts';

const TONES: Record<string, Tone> = {
  stack: 'script',
  tasks: 'timer',
  promises: 'microtask',
  async: 'tick',
  browser: 'render',
  node: 'io',
};

/** The button that lists the lessons, chapter by chapter. */
@customElement('ls-lessons')
export class Gallery extends Menu {
  static override styles = [
    menuStyles,
    css`
      [popover] { width: min(62em, 100vw - 1.6em); }
      .chapters { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(17em, 100%), 1fr)); gap: 1em; }
      h2 { display: flex; align-items: center; gap: 0.5em; margin-bottom: 0.25em; padding: 0.4em 0.6em; border-radius: 0.6em; background: var(--tint); color: var(--tone); font-size: 1em; font-weight: 650; }
      .lesson { display: flex; align-items: baseline; gap: 0.5em; width: 100%; padding: 0.25em 0.6em; border-radius: 0.5em; outline-offset: -2px; }
      .lesson:hover, .lesson[aria-current='true'] { background: var(--ls-sunken); }
      .lesson[aria-current='true'] { font-weight: 650; }
      .number { flex: none; width: 1.3em; text-align: end; font-variant-numeric: tabular-nums; }
      .lesson .icon { align-self: center; margin-inline-start: auto; color: var(--ls-good); }
      @media (pointer: coarse) { .lesson { padding-block: 0.5em; } }
    `,
  ];

  #lesson(lesson: Lesson, opened: unknown[]) {
    const open = () => {
      openLesson(this.session, lesson);
      this.close();
    };
    return html`<li><button class="lesson" value=${lesson.id} aria-current=${lesson.id === this.session.lesson} @click=${open}>
      <span class="number empty">${lessons.indexOf(lesson) + 1}</span><span>${this.t(lessonTexts)[lesson.id]?.title}</span>
      ${opened.includes(lesson.id) ? html`${checkIcon}<span class="sr-only">${this.t(galleryWords).opened}</span>` : ''}
    </button></li>`;
  }

  #chapters() {
    const t = this.t(galleryWords);
    const opened = openedLessons();
    return html`
      <p class="muted">${t.about} ${this.session.locale === 'en' ? '' : this.t(playground).modelMade}</p>
      <div class="chapters">
        ${[...new Set(lessons.map(({ chapter }) => chapter))].map((chapter) => {
          const tone = TONES[chapter] ?? 'event';
          return html`<div data-tone=${tone}>
            <h2>${toneIcons[tone]}${t.chapters[chapter] ?? chapter}</h2>
            <ol>${lessons.filter((lesson) => lesson.chapter === chapter).map((lesson) => this.#lesson(lesson, opened))}</ol>
          </div>`;
        })}
      </div>
    `;
  }

  override render() {
    return this.menu(this.t(learn).lessons, bookIcon, () => this.#chapters());
  }
}
