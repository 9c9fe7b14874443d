import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Stride } from '../client/session.ts';
import { panelWords } from '../messages/en/panels.ts';
import { firstIcon, lastIcon, nextIcon, pauseIcon, playIcon, previousIcon, replayIcon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import { SessionElement } from './base.ts';
import { commands } from './keys.ts';
import { Query } from './query.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** Play, step and scrub. The scrubber is coloured by the kind of work that runs at each step. */
@customElement('ls-controls')
export class Controls extends SessionElement {
  static override styles = [
    shared,
    css`
      :host { container-type: inline-size; }
      .bar, .buttons { display: flex; align-items: center; gap: 0.15em; }
      .bar { gap: 0 0.6em; }
      .button.square { width: 2.5em; height: 2.5em; border-radius: 50%; }
      .play path { fill: currentColor; }
      .play.again path { fill: none; }
      .button .icon { font-size: 1.15em; }
      .scrubber { position: relative; display: flex; flex: 1; min-width: 4em; }
      .scrubber::before { content: ''; position: absolute; inset: calc(50% - 0.25em) 0.3em; border-radius: 1em; background: var(--track); mask: linear-gradient(90deg, #000 var(--done), #0006 0); }
      input { position: relative; width: 100%; height: 2em; margin: 0; appearance: none; background: none; cursor: pointer; }
      ::-webkit-slider-thumb { appearance: none; box-sizing: border-box; width: 0.75em; height: 1.8em; border: 2px solid var(--ls-surface); border-radius: 0.4em; background: var(--ls-accent); }
      ::-moz-range-thumb { box-sizing: border-box; width: 0.75em; height: 1.8em; border: 2px solid var(--ls-surface); border-radius: 0.4em; background: var(--ls-accent); }
      .counter { text-align: end; white-space: nowrap; font-variant-numeric: tabular-nums; }
      select.field { min-width: 0; font-size: 0.93em; }
      @container (width < 40em) {
        .bar { flex-wrap: wrap; justify-content: space-between; column-gap: 0.3em; }
        .scrubber { order: -3; flex-basis: 50%; }
        .counter { order: -2; padding-inline-end: 0.3em; }
        .speed { order: -1; }
        .buttons { gap: 0; }
        .stride { flex: 1 1 7em; max-width: 12em; }
      }
    `,
  ];

  #spans = new Query(
    this,
    () => [],
    (run) => run.ask('timeline', { maxSpans: 300 }),
  );

  #track(last: number) {
    const { narrator } = this;
    const spans = this.session.concealed ? [] : (this.#spans.value ?? []);
    const at = (step: number) => `${((100 * step) / Math.max(1, last)).toFixed(2)}%`;
    const stops = spans
      .filter(({ state }) => state === 'running')
      .sort((a, b) => a.startStep - b.startStep)
      .map(
        ({ item, startStep, endStep }) =>
          `var(--ls-line) 0 ${at(startStep)},var(--ls-${narrator?.kind(item.kind).tone}) 0 ${at(endStep)},`,
      );
    return `--track:linear-gradient(90deg,${stops.join('')}var(--ls-line) 0 100%);--done:${at(this.session.step)}`;
  }

  override render() {
    const t = this.t(panelWords);
    const { session } = this;
    const { step, playing, atEnd } = session;
    const last = (session.run?.steps ?? 1) - 1;
    const button = (name: keyof typeof commands, label: string, icon: unknown, spent: boolean) =>
      html`<button class="button square ${name} ${name === 'play' ? 'primary' : 'quiet'} ${icon === replayIcon ? 'again' : ''}" aria-label=${label} title=${label} aria-disabled=${spent} @click=${() => commands[name](session)}>${icon}</button>`;
    const [playLabel, playShape] = playing
      ? [t.pause, pauseIcon]
      : atEnd && last
        ? [t.replay, replayIcon]
        : [t.play, playIcon];
    const chosen = (event: Event) => (event.target as HTMLInputElement).value;
    return html`<div class="bar" role="group" aria-label=${t.controls}>
      <div class="buttons">
        ${button('first', t.first, firstIcon, !step)}
        ${button('back', t.back, previousIcon, !step)}
        ${button('play', playLabel, playShape, !last)}
        ${button('forward', t.forward, nextIcon, atEnd)}
        ${button('last', t.last, lastIcon, atEnd)}
      </div>
      <div class="scrubber" .style=${this.#track(last)}><input
        type="range"
        aria-label=${t.position}
        aria-valuetext=${t.stepOf(step + 1, last + 1)}
        max=${last}
        .value=${String(step)}
        @input=${(event: Event) => {
          session.pause();
          session.seek(Number(chosen(event)));
        }}
      /></div>
      <span class="counter empty" .style=${`min-width:${t.counter(last + 1, last + 1).length - 1}ch`}>${t.counter(step + 1, last + 1)}</span>
      <select class="field stride" aria-label=${t.stride} @change=${(event: Event) => session.set({ stride: chosen(event) as Stride })}>
        ${Object.entries(t.strides).map(([stride, label]) => html`<option value=${stride} .selected=${stride === session.stride}>${label}</option>`)}
      </select>
      <select class="field speed" aria-label=${t.speed} @change=${(event: Event) => session.set({ speed: Number(chosen(event)) })}>
        ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${speed === session.speed}>${speed}×</option>`)}
      </select>
    </div>`;
  }
}
