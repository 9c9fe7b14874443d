import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { prose, SessionElement } from '../../components/base.ts';
import { galleryWords } from '../../messages/en/gallery.ts';
import { learn } from '../../messages/en/learn.ts';
import { NARROW } from '../../playground/layout.ts';
import { closeIcon, infoIcon, nextIcon, previousIcon } from '../../theme/icons.ts';
import { shared } from '../../theme/styles.ts';
import type { Lesson } from './format.ts';
import { findLesson, lessons, lessonTexts } from './index.ts';
import { openLesson } from './progress.ts';

/** The open lesson's text, above its code. */
@customElement('ls-lesson')
export class Banner extends SessionElement {
  static override styles = [
    shared,
    css`
      .card { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.3em; padding: 0.3em 0.9em 0.6em; }
      .top { display: flex; align-items: center; margin-inline-end: -0.55em; }
      .title { font-size: 1.1em; line-height: 1.2; }
      .position { flex: none; margin-inline-start: 0.5em; font-variant-numeric: tabular-nums; }
      code { padding: 0 0.2em; border-radius: 0.3em; background: color-mix(in srgb, var(--ls-text) 8%, transparent); font-size: 0.88em; }
      .actions { display: flex; flex-wrap: wrap; align-items: center; gap: 0.3em 0.4em; margin-top: 0.15em; }
      .onward { margin-inline-start: auto; }
      .explanation { padding-inline-start: 0.7em; border-inline-start: 3px solid var(--ls-timer); }
    `,
  ];

  /** The lesson whose explanation is on show, in place of its introduction. */
  @state() private explained?: Lesson | undefined;
  #opened?: number;

  #top(lesson: Lesson, title: string) {
    const t = this.t(galleryWords);
    const { session } = this;
    const index = lessons.indexOf(lesson);
    const button = (label: string, icon: unknown, act: () => unknown, spent = false) =>
      html`<button class="button quiet square" aria-label=${label} title=${label} aria-disabled=${spent} @click=${act}>${icon}</button>`;
    const turn = (label: string, icon: unknown, other?: Lesson) =>
      button(label, icon, () => other && openLesson(session, other), !other);
    return html`<div class="top">
      <h2 class="title">${title}</h2>
      <span class="position empty" aria-hidden="true">${index + 1}/${lessons.length}</span>
      <span class="sr-only">${t.position(index + 1, lessons.length)}</span>
      ${turn(t.previous, previousIcon, lessons[index - 1])}${turn(t.next, nextIcon, lessons[index + 1])}
      ${button(t.close, closeIcon, () => session.set({ lesson: undefined }))}
    </div>`;
  }

  #actions(lesson: Lesson, explained: boolean) {
    const t = this.t(galleryWords);
    const { panel } = lesson;
    const next = lessons[lessons.indexOf(lesson) + 1];
    const label = Object.entries(this.t(learn)).find(([id]) => id === panel)?.[1];
    return html`<div class="actions">
      <button class="button small" aria-pressed=${explained} @click=${() => (this.explained = explained ? undefined : lesson)}>${infoIcon}${t.explain}</button>
      ${panel && label && html`<button class="button small show" @click=${() => this.showPanel(panel)}>${t.show(label)}</button>`}
      ${explained && next ? html`<button class="button small primary onward" @click=${() => openLesson(this.session, next)}>${t.next}${nextIcon}</button>` : ''}
    </div>`;
  }

  /** A lesson about memory or promises needs that panel. The timeline would give its answer away, and waits to be asked for. */
  override updated() {
    const { lesson, opened } = this.session;
    const panel = findLesson(lesson)?.panel;
    if (opened === this.#opened) return;
    this.#opened = opened;
    if (panel && panel !== 'timeline' && !matchMedia(NARROW).matches) this.showPanel(panel);
  }

  override render() {
    const t = this.t(galleryWords);
    const { session } = this;
    const lesson = findLesson(session.lesson);
    const text = lesson && this.t(lessonTexts)[lesson.id];
    if (!lesson || !text) return;
    const explained = this.explained === lesson && !session.concealed;
    const original = html`
      <p class=${explained ? 'explanation' : 'intro'} aria-live="polite">${prose(explained ? text.explanation : text.intro)}</p>
      ${session.concealed ? '' : this.#actions(lesson, explained)}`;
    const changed = html`<div class="actions">
      <p class="muted">${t.changed}</p>
      <button class="button small" @click=${() => openLesson(session, lesson)}>${t.restore}</button>
    </div>`;
    return html`<div class="card">${this.#top(lesson, text.title)}${session.source === lesson.source ? original : changed}</div>`;
  }
}
