import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Item, Place } from '../../wasm-bindings/index.ts';
import { panelWords } from '../messages/en/panels.ts';
import { shared } from '../theme/styles.ts';
import { SessionElement } from './base.ts';
import { Motion } from './motion.ts';

const lanes = css`
  :host { display: flex; flex-direction: column; gap: 0.4em; }
  .lanes { display: flex; flex: 1; gap: 0.35em; min-height: 0; overflow: var(--ls-scroll, auto); }
  .lane { display: flex; flex: 1; flex-direction: column; justify-content: center; gap: 0.2em; min-width: 0; padding: 0.25em 0.6em; border-radius: 0.7em; }
  h3 { display: flex; align-items: center; gap: 0.45em; color: var(--tone); font-size: 0.93em; font-weight: 600; line-height: 1.15; }
  .count { padding: 0.1em 0.45em; border-radius: 1em; background: var(--tone); color: var(--ls-surface); font-size: 0.86em; }
  ol { display: flex; align-items: center; gap: 0.3em; min-height: 2.3em; margin: 0 -2px; padding: 2px; overflow: auto hidden; }
  li { flex: none; }
  :host([compact]) .lanes { flex: 1 0 auto; flex-flow: column; gap: 0.25em; }
  :host([compact]) .lane { flex: 1 0 auto; flex-direction: row; align-items: center; gap: 0.5em; padding-block: 0; }
  :host([compact]) h3 { flex: none; justify-content: space-between; width: 9em; }
  :host([compact]) ol { flex: 1; }
`;

/** The host's places of some roles, a lane each: those that it always shows, and those that this run uses. */
abstract class Places extends SessionElement {
  /** For little room: a row a lane, and only those that this run uses, the microtasks and one of tasks. */
  @property({ type: Boolean }) compact = false;
  protected motion = new Motion(this);

  protected places(matches: (place: Place) => boolean): Place[] {
    const { host, placesUsed = [] } = this.session.run ?? {};
    const used = ({ id }: Place) => placesUsed.includes(id);
    const tasks = host?.places.filter(({ role }) => role === 'task') ?? [];
    const essential = ['microtask', (tasks.find(used) ?? tasks[0])?.id];
    const shown = (place: Place) => used(place) || (this.compact ? essential.includes(place.id) : place.primary);
    return host?.places.filter((place) => matches(place) && shown(place)) ?? [];
  }

  protected lane(place: Place, items: Item[], aside?: (item: Item) => string | undefined) {
    const t = this.t(panelWords);
    const { counts, phase } = this.session.state ?? {};
    const words = this.narrator?.place(place.id);
    const count = counts?.[place.id] ?? 0;
    const { capacity = 0 } = place;
    const free = Array.from(
      { length: Math.min(capacity, 8) - count },
      () => html`<li class="slot empty">${t.free}</li>`,
    );
    return html`<div class="lane ${place.phase === phase ? 'served' : ''} ${capacity ? 'bounded' : ''}" data-place=${place.id} data-tone=${words?.tone ?? ''}>
      <h3 title=${words?.about.replaceAll('`', '') ?? ''}>
        ${words?.label}${count ? html`<span class="count">${count}${capacity ? ` / ${capacity}` : ''}</span>` : ''}
      </h3>
      <ol aria-label=${words?.label ?? ''}>
        ${repeat(
          items,
          ({ id }) => id,
          (item) => html`<li>${this.chip(item, aside?.(item))}</li>`,
        )}
        ${count > items.length ? html`<li class="empty">${t.more(count - items.length)}</li>` : ''}
        ${count || capacity ? free : html`<li class="empty">${t.empty}</li>`}
      </ol>
    </div>`;
  }
}

/** The queues, each with its next item on the left. */
@customElement('ls-queues')
export class Queues extends Places {
  static override styles = [
    shared,
    lanes,
    css`
      .lanes { flex-direction: column; }
      .lane { flex-shrink: 0; background: var(--ls-sunken); transition: background var(--ls-motion); }
      .served { background: var(--tint); box-shadow: inset 0 0 0 1px var(--tone); }
      :host { container-type: inline-size; }
      .dense { gap: 0.2em; }
      .dense ol { min-height: 2.1em; padding-block: 0; }
      @container (width > 18em) {
        .dense .lane { flex-direction: row; align-items: center; gap: 0.5em; padding-block: 0; }
        .dense h3 { flex: none; justify-content: space-between; width: 9em; }
        .dense ol { flex: 1; }
      }
    `,
  ];

  override render() {
    const places = this.places(({ role }) => role !== 'waiting');
    return html`
      <h2 class="title">${this.t(panelWords).queues}</h2>
      <div class="lanes ${places.length > 2 ? 'dense' : ''}">
        ${places.map((place) => this.lane(place, this.session.state?.queues[place.id] ?? []))}
      </div>
    `;
  }
}

/** What the host holds until it is due or done: timers, requests, the thread pool. */
@customElement('ls-waiting')
export class Waiting extends Places {
  static override styles = [
    shared,
    lanes,
    css`
      :host { container-type: inline-size; }
      .lane { min-width: 6em; border: 1px dashed color-mix(in srgb, var(--tone) 55%, transparent); }
      .lane:has(.chip) { flex-grow: 3; }
      h3 { white-space: nowrap; }
      .lane.bounded { flex-grow: 6; }
      .bounded li { flex: 1 1 0; min-width: 0; }
      .bounded .chip { width: 100%; gap: 0.25em; padding-inline: 0.35em; }
      .bounded .chip > :not(.icon, .mono) { display: none; }
      .slot { padding: 0.3em 0; overflow: hidden; border-radius: 0.55em; background: var(--ls-sunken); text-align: center; }
      @container (width < 26em) {
        .lanes { flex-direction: column; }
        .lane { flex-basis: auto; }
      }
    `,
  ];

  override render() {
    const t = this.t(panelWords);
    const { waiting = [], time = 0 } = this.session.state ?? {};
    const left = ({ due }: Item) => (due === undefined ? undefined : t.time(Math.ceil(Math.max(0, due - time))));
    return html`
      <h2 class="title">${t.waiting}</h2>
      <div class="lanes">
        ${this.places(({ role }) => role === 'waiting').map((place) =>
          this.lane(
            place,
            waiting.filter((item) => item.place === place.id),
            left,
          ),
        )}
      </div>
    `;
  }
}
