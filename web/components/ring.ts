import { css, html, svg } from 'lit';
import { customElement } from 'lit/decorators.js';
import { formatTime } from '../learn/duration.ts';
import { panelWords } from '../messages/en/panels.ts';
import { shared } from '../theme/styles.ts';
import { prose, SessionElement } from './base.ts';
import { Query } from './query.ts';

/** A host says how long it will block within this many steps of entering the phase. */
const NOTE_REACH = 8;

/** A stretch of the ring, `size` turns long and centred on the top, shaped as an arrow that points clockwise. */
function arrow(size: number): string {
  const [outer, middle, inner, point] = [49, 42, 35, 0.018];
  const half = size / 2 - 0.007;
  const at = (radius: number, turn: number) =>
    `${radius * Math.sin(turn * 2 * Math.PI)} ${-radius * Math.cos(turn * 2 * Math.PI)}`;
  const [tail, head] = [-half - point / 2, half - point / 2];
  const large = Number(size > 0.5);
  return `M${at(outer, tail)}A${outer} ${outer} 0 ${large} 1 ${at(outer, head)}L${at(middle, head + point)} ${at(inner, head)}A${inner} ${inner} 0 ${large} 0 ${at(inner, tail)}L${at(middle, tail + point)}Z`;
}

/** The loop's phases as a ring, each in the colour of its queue and with that queue's length; the clock and the turn. */
@customElement('ls-ring')
export class Ring extends SessionElement {
  static override styles = [
    shared,
    css`
      :host { display: flex; flex-direction: column; gap: 0.2em; }
      .dial { --radius: clamp(3.2em, min(50cqh - 1.7em, 50cqw - 3.7em), 6.2em); container-type: size; position: relative; flex: 1 1 12.5em; min-height: 9.4em; }
      .dial > *, li { position: absolute; top: 50%; left: 50%; translate: -50% -50%; }
      svg { width: calc(var(--radius) * 2); overflow: visible; }
      path { fill: color-mix(in oklab, var(--tone) 12%, var(--tint)); transition: fill var(--ls-motion); }
      .current path { fill: var(--tone); }
      circle { fill: var(--tone); stroke: var(--ls-surface); stroke-width: 1.6; }
      text { fill: var(--ls-surface); font-size: 10px; font-weight: 700; text-anchor: middle; dominant-baseline: central; }
      li {
        top: calc((var(--radius) + 0.25em) * cos(var(--angle)) * -1);
        left: calc((var(--radius) + 0.25em) * sin(var(--angle)));
        translate: calc(clamp(-50%, 62% * sin(var(--angle)), 50%) - 50%) calc(clamp(-55%, -90% * cos(var(--angle)), 55%) - 50%);
      }
      li span:first-child { display: block; width: max-content; max-width: 5.4em; color: var(--ls-muted); font-size: 0.9em; font-weight: 550; line-height: 1.1; text-align: center; word-break: keep-all; }
      [aria-current='true'] span:first-child { color: var(--tone); text-decoration: underline 2px; text-underline-offset: 0.2em; }
      .hub { text-align: center; line-height: 1.15; white-space: nowrap; }
      .time { display: block; font-size: calc(var(--radius) * 0.26); font-weight: 700; }
      .hub .empty { font-size: 0.86em; }
      .blocking { flex: none; height: 2.5em; font-size: 0.86em; line-height: 1.25; text-align: center; }
      .blocking b { display: block; color: var(--ls-text); font-weight: 600; }
    `,
  ];

  #phaseSteps = new Query(
    this,
    () => [this.session.state],
    async (run, state) => {
      if (!state) return [];
      const { step, event } = state;
      const from = event.kind === 'phase' ? step : await run.ask('findStep', step, -1, { kinds: ['phase'] });
      return from === undefined ? [] : run.ask('events', from, Math.min(from + NOTE_REACH, step + 1));
    },
  );

  override render() {
    const t = this.t(panelWords);
    const { run, state } = this.session;
    const { narrator } = this;
    const title = html`<h2 class="title">${t.loop}</h2>`;
    if (!run || !state || !narrator) return title;
    const { phases, places } = run.host;
    const stations = phases.map(({ id }, index) => {
      // A browser has a phase for its microtasks, though they also run outside it.
      const served = places.filter((place) => place.role !== 'waiting' && (place.phase ?? `${place.role}s`) === id);
      return {
        ...narrator.phase(id),
        // No phase stands level with the clock, where its name would have the least room.
        angle: (index - (phases.length % 4 ? 0 : 0.5)) / phases.length,
        tone: served[0] ? narrator.place(served[0].id).tone : 'script',
        queued: served.reduce((sum, place) => sum + (state.counts[place.id] ?? 0), 0),
        current: id === state.phase,
      };
    });
    const turning = stations.some(({ current }) => current);
    const doing = turning
      ? t.iteration(state.iteration)
      : state.event.kind === 'idle'
        ? t.asleep
        : narrator.phase(state.phase).label;
    const blocks = Object.values(run.words.english.notes).some((note) => note.blocks);
    const blocking = this.#phaseSteps.value?.map((event) => narrator.blocking(event)).findLast(Boolean);
    const shape = arrow(1 / phases.length);
    return html`
      ${title}
      <div class="dial">
        <svg viewBox="-50 -50 100 100" aria-hidden="true">${stations.map(
          ({ angle, tone, queued, current }) =>
            svg`<g class=${current ? 'current' : ''} data-tone=${tone} transform="rotate(${angle * 360})">
              <path d=${shape} />
              ${queued ? svg`<g transform="translate(0 -42) rotate(${-angle * 360})"><circle r="8.5" /><text>${queued > 9 ? '9+' : queued}</text></g>` : ''}
            </g>`,
        )}</svg>
        <ol aria-label=${t.loop}>
          ${stations.map(
            ({ label, about, angle, tone, queued, current }) =>
              html`<li .style=${`--angle:${angle}turn`} data-tone=${tone} aria-current=${current} title=${about.replaceAll('`', '')}>
                <span>${label}</span>${queued ? html`<span class="sr-only">${queued}</span>` : ''}
              </li>`,
          )}
        </ol>
        <p class="hub">
          <span class="time" title=${t.clock}>${formatTime(Math.floor(state.time), this.session.locale, state.time < 10_000 ? 1 : 100)}</span>
          <span class="empty">${doing}</span>
        </p>
      </div>
      <p class="blocking muted" ?hidden=${!blocks}>${blocking && html`${t.blocks(narrator.phase(state.phase).label)}<b>${prose(blocking)}</b>`}</p>
    `;
  }
}
