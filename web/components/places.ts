import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Item, Place, State } from '../../wasm-bindings/index.ts';
import { panelWords } from '../messages/en/panels.ts';
import { toneIcons } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import { prose, SessionElement } from './base.ts';
import { Motion } from './motion.ts';
import { reveal } from './reveal.ts';

const lanes = css`
  :host { display: flex; flex-direction: column; gap: 0.4em; container-type: inline-size; }
  .lanes { display: flex; flex: 1; gap: 0.35em; min-height: 0; overflow: var(--ls-scroll, auto); }
  .lanes.rows { flex: 1 1 auto; flex-direction: column; }
  .lane { display: flex; flex: 1; flex-direction: column; gap: 0.25em; min-width: 0; padding: 0.4em 0.55em 0.35em; border-radius: 0.7em; }
  h3 { display: flex; align-items: center; gap: 0.4em; min-height: 1.2em; color: var(--tone); font-size: 0.93em; font-weight: 600; line-height: 1.1; }
  h3 small { display: block; color: var(--ls-muted); font-size: 0.86em; font-weight: 400; }
  .count { flex: none; padding: 0.1em 0.45em; border-radius: 1em; background: var(--tone); color: var(--ls-surface); font-size: 0.86em; }
  ol { display: flex; align-items: center; gap: 0.3em; margin: 0 -2px; padding: 2px; overflow: auto hidden; scrollbar-width: none; }
  li.empty { flex: none; }
  li.slot { padding-inline: 0.15em; line-height: 2.15; white-space: nowrap; }
  .about { display: none; }

  /* Where a row is too short, the last items give up their words first, down to their icons. */
  li { display: flex; flex: 0 1e8 auto; min-width: 2.05em; }
  li:nth-child(2) { flex-shrink: 1; }
  li:nth-child(3) { flex-shrink: 1e4; }
  li:first-child { flex: none; max-width: calc(100% - 2.4em); }
  li:only-child { max-width: 100%; }
  li .chip { flex: auto; flex-wrap: wrap; align-content: start; height: 2em; padding-inline: 0.4em; overflow: hidden; }
  li .chip > * { height: 100%; align-content: center; }
  li:first-child .chip { flex-wrap: nowrap; }
  li .chip > .name { flex-shrink: 1e4; }

  @container (width > 17em) {
    .rows { gap: 0.25em; }
    .rows .lane { flex: 1 0 auto; flex-direction: row; align-items: center; gap: 0.4em; padding-block: 0; }
    .rows h3 { flex: none; width: 10.6em; }
    .rows .count { margin-inline-start: auto; }
    .rows ol { flex: 1; }
  }
`;

/** The host's places of some roles, a lane each. */
abstract class Places extends SessionElement {
  /** For little room: each lane is one row. */
  @property({ type: Boolean }) rows = false;
  protected motion = new Motion(this);
  #followed?: State;

  /** The places of a role that the run uses, or else the host's first, so that there is always one. */
  protected needed(role: Place['role']): Place[] {
    const { host, placesUsed = [] } = this.session.run ?? {};
    const all = host?.places.filter((place) => place.role === role) ?? [];
    const used = all.filter(({ id }) => placesUsed.includes(id));
    return used.length ? used : all.slice(0, 1);
  }

  /** Where the lanes outnumber the room, the one that this step touches is kept in sight. */
  override updated() {
    const { state } = this.session;
    if (state === this.#followed) return;
    this.#followed = state;
    const lane = this.renderRoot.querySelector('.active');
    // An embed scrolls both kinds of lanes as one.
    for (const scroller of [lane?.parentElement ?? null, this.parentElement]) reveal(lane, scroller);
  }

  protected lane(place: Place, items: Item[], more: { phase?: string; aside?: (item: Item) => string | undefined }) {
    const t = this.t(panelWords);
    const { counts, event, phase } = this.session.state ?? {};
    const words = this.narrator?.place(place.id);
    if (!words) return;
    const { id, capacity = 0 } = place;
    const count = counts?.[id] ?? 0;
    const active = event?.to === id || event?.from === id || (more.phase && place.phase === phase);
    const slot = html`<li class="slot empty">${capacity ? t.free : t.empty}</li>`;
    return html`<div class="lane ${active ? 'active' : ''} ${capacity ? 'bounded' : ''}" data-place=${id} data-tone=${words.tone}>
      <h3 title=${words.about.replaceAll('`', '')}>
        ${toneIcons[words.tone]}<span>${words.label}${more.phase && html`<small>${t.phase(more.phase)}</small>`}</span>
        ${count ? html`<span class="count">${count}${capacity ? ` / ${capacity}` : ''}</span>` : ''}
      </h3>
      <ol aria-label=${words.label}>
        ${repeat(
          items,
          (item) => item.id,
          (item) => html`<li>${this.chip(item, more.aside?.(item))}</li>`,
        )}
        ${count > items.length ? html`<li class="empty">${t.more(count - items.length)}</li>` : ''}
        ${Array.from({ length: Math.min(capacity || 1, 8) - count }, () => slot)}
      </ol>
      ${count ? '' : html`<p class="about muted">${prose(words.about)}</p>`}
    </div>`;
  }
}

/** The queues, each with its next item on the left. */
@customElement('ls-queues')
export class Queues extends Places {
  static override styles = [
    shared,
    css`
      .lanes { flex-direction: column; }
      .lane { background: color-mix(in oklab, var(--tint) 45%, var(--ls-surface)); transition: box-shadow var(--ls-motion); }
      .lane.active { box-shadow: inset 0 0 0 1.5px var(--tone); }
      @container (width > 18em) {
        .roomy .lane { container-type: size; min-height: 4.4em; }
        .roomy ol { flex: none; }
        .roomy h3 small { display: inline; margin-inline-start: 0.6em; }
      }
      @container (height > 6.3em) {
        .roomy ol { flex-wrap: wrap; max-height: calc(100cqh - 1.4em); overflow: hidden auto; scrollbar-width: thin; }
        .roomy .about { display: block; font-size: 0.86em; line-height: 1.25; }
      }
    `,
    lanes,
  ];

  /** Leaves out the queues that the run never uses. */
  @property({ type: Boolean }) compact = false;

  override render() {
    const { run, state } = this.session;
    const queues = run?.host.places.filter(({ role }) => role !== 'waiting') ?? [];
    const needed = [...this.needed('microtask'), ...this.needed('task')];
    const places = queues.filter((place) => needed.includes(place) || (place.primary && !this.compact));
    // Where each queue has a phase to itself, as in Node, it names that phase.
    const phases = queues.flatMap(({ phase }) => phase ?? []);
    const phased = new Set(phases).size === phases.length;
    const phaseOf = ({ phase }: Place) => (phased && phase ? this.narrator?.phase(phase).label : undefined);
    return html`
      <h2 class="title">${this.t(panelWords).queues}</h2>
      <div class="lanes ${this.rows || places.length > (this.compact ? 2 : 3) ? 'rows' : 'roomy'}">
        ${places.map((place) => this.lane(place, state?.queues[place.id] ?? [], { phase: phaseOf(place) }))}
      </div>
    `;
  }
}

/** What the host holds until it is due or done: timers, requests, the thread pool. */
@customElement('ls-waiting')
export class Waiting extends Places {
  static override styles = [
    shared,
    css`
      .lane { border: 1px dashed color-mix(in srgb, var(--tone) 55%, transparent); }
      .lane.active { border: 1px solid var(--tone); }
      .lanes:not(.rows) .lane { min-width: 8em; }
      .lanes:not(.rows) h3 { white-space: nowrap; }
      .lane.bounded { flex-grow: 1.3; }
      .lanes:has(> :nth-child(3)) .bounded { flex-grow: 1.7; }
      .lane.bounded li { flex: 1 1 0; min-width: 0; padding: 0; overflow: hidden; }
      .lane.bounded li.slot { display: block; text-align: center; text-overflow: ellipsis; border-radius: 0.6em; background: var(--ls-sunken); }
      .lane.bounded .chip { flex-wrap: wrap; justify-content: center; padding-inline: 0.15em; }
      .lane.bounded .icon:not(h3 *) { display: none; }
      @container (width < 26em) {
        .lanes { flex-direction: column; }
        .lane { flex-basis: auto; }
      }
    `,
    lanes,
  ];

  override render() {
    const t = this.t(panelWords);
    const { waiting = [], time = 0 } = this.session.state ?? {};
    const aside = ({ due }: Item) => (due === undefined ? undefined : t.time(Math.round(Math.max(0, due - time))));
    const lane = (place: Place) =>
      this.lane(
        place,
        waiting.filter((item) => item.place === place.id),
        // A job that has no thread yet has not started to count down.
        place.id === 'pool-queue' ? {} : { aside },
      );
    return html`
      <h2 class="title">${t.waiting}</h2>
      <div class="lanes ${this.rows ? 'rows' : ''}">${this.needed('waiting').map(lane)}</div>
    `;
  }
}
