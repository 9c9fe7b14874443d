import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { panelWords } from '../messages/en/panels.ts';
import { shared } from '../theme/styles.ts';
import { prose, SessionElement } from './base.ts';
import { Query } from './query.ts';

/** A host says how long it will block within this many steps of entering the phase. */
const NOTE_REACH = 8;

/** The loop's phases as a ring, with what each has queued, the clock and the turn. */
@customElement('ls-ring')
export class Ring extends SessionElement {
  static override styles = [
    shared,
    css`
      :host { display: flex; flex-direction: column; gap: 0.4em; }
      .dial { --radius: clamp(3.4em, 50cqh - 0.9em, 5em); container-type: size; position: relative; flex: 1 1 11.6em; min-height: 8.6em; }
      .dial > *, li { position: absolute; top: 50%; left: 50%; translate: -50% -50%; }
      .track { width: calc(var(--radius) * 2); aspect-ratio: 1; border: 2px solid var(--ls-line); border-radius: 50%; }
      .comet {
        width: calc(var(--radius) * 2 + 2px);
        aspect-ratio: 1;
        border-radius: 50%;
        background: conic-gradient(transparent 62%, var(--ls-accent));
        mask: radial-gradient(closest-side, transparent calc(100% - 4.5px), #000 calc(100% - 4px));
        transition: rotate var(--ls-motion) ease-in-out, opacity var(--ls-motion);
      }
      li {
        top: calc(var(--radius) * cos(var(--angle)) * -1);
        left: calc(var(--radius) * sin(var(--angle)));
      }
      .pill { border: 1px solid var(--ls-line); background: var(--ls-surface); padding-inline: 0.55em; transition: background var(--ls-motion); }
      [aria-current='true'] .pill { border-color: transparent; background: var(--ls-accent); color: var(--ls-surface); }
      b { font-weight: 800; }
      .hub { text-align: center; line-height: 1.15; white-space: nowrap; font-variant-numeric: tabular-nums; }
      .time { display: block; font-size: 1.15em; font-weight: 700; }
      .blocking { flex: none; height: 2.5em; font-size: 0.86em; line-height: 1.25; text-align: center; }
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
    const current = phases.findIndex(({ id }) => id === state.phase);
    // No phase stands level with the clock, where a long name would run into it.
    const angle = (index: number) => (index - (phases.length % 4 ? 0 : 0.5)) / phases.length;
    const turns = state.iteration + angle(Math.max(0, current));
    const blocks = Object.values(run.words.english.notes).some((note) => note.blocks);
    const blocking = this.#phaseSteps.value?.map((event) => narrator.blocking(event)).findLast(Boolean);
    return html`
      ${title}
      <div class="dial">
        <div class="track"></div>
        <div class="comet" .style=${`rotate:${turns}turn;opacity:${current < 0 ? 0 : 1}`}></div>
        <ol aria-label=${t.loop}>
          ${phases.map(({ id }, index) => {
            const { label, about } = narrator.phase(id);
            const queued = places.reduce(
              (sum, place) =>
                sum + (place.phase === id && place.role !== 'waiting' ? (state.counts[place.id] ?? 0) : 0),
              0,
            );
            return html`<li .style=${`--angle:${angle(index)}turn`} aria-current=${index === current} title=${about.replaceAll('`', '')}>
              <span class="pill">${label}${queued ? html`<b>${queued}</b>` : ''}</span>
            </li>`;
          })}
        </ol>
        <p class="hub">
          <span class="time" title=${t.clock}>${t.time(Math.floor(state.time * 10) / 10)}</span>
          <span class="empty">${current < 0 ? narrator.phase(state.phase).label : t.iteration(state.iteration)}</span>
        </p>
      </div>
      <p class="blocking muted" ?hidden=${!blocks}>${blocking && prose(blocking)}</p>
    `;
  }
}
