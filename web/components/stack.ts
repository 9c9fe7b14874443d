import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Frame } from '../../wasm-bindings/index.ts';
import { panelWords } from '../messages/en/panels.ts';
import { shared } from '../theme/styles.ts';
import { SessionElement } from './base.ts';
import { Motion } from './motion.ts';

const MAX_FRAMES = 40;
/** From here on, frames may be out of sight, so the title gives their number. */
const COUNTED_FRAMES = 6;

/** The call stack, growing upwards from the item that is running. */
@customElement('ls-stack')
export class Stack extends SessionElement {
  static override styles = [
    shared,
    css`
      :host { display: flex; flex-direction: column; gap: 0.4em; }
      .title small { margin-inline-start: 0.25em; color: var(--ls-muted); font-variant-numeric: tabular-nums; font-weight: 500; line-height: 1; }
      .well {
        container-type: size;
        display: flex;
        flex: 1;
        flex-direction: column;
        gap: 0.3em;
        min-height: 0;
        padding: 0.45em;
        border-radius: 0.7em;
        background: var(--ls-sunken);
      }
      .frames { display: flex; flex: 1; flex-direction: column; gap: 0.25em; min-height: 0; overflow: hidden var(--ls-scroll, auto); }
      .frames > :first-child { margin-top: auto; }
      .frame {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 0.5em;
        width: 100%;
        min-height: 2.15em;
        padding: 0 0.6em;
        border: 1px solid var(--ls-line);
        border-radius: 0.5em;
        background: var(--ls-surface);
        outline-offset: -2px;
        animation: push calc(var(--ls-motion) * 0.6) ease-out;
      }
      .frame .mono { overflow: hidden; font-weight: 600; text-overflow: ellipsis; white-space: nowrap; }
      .frame small { font-size: 0.86em; }
      .frame.native { border-style: dashed; border-color: var(--tone); }
      li:first-child .frame { border-color: var(--tone); background: var(--tone); color: var(--ls-surface); }
      .frame[aria-pressed='true'] { box-shadow: inset 0 0 0 2px var(--ls-surface), inset 0 0 0 3px var(--tone); }
      .empty { margin: auto; padding: 0 0.5em; text-align: center; text-wrap: balance; }
      li.empty { margin: 0; }
      .running .chip { width: 100%; padding-inline-end: 0.2em; }
      .running .name { flex-shrink: 1e4; }
      .running p { margin-block: 0.15em 0.25em; color: var(--ls-muted); font-size: 0.8em; text-align: center; }
      @container (height < 13em) { .running p { display: none; } }
      @keyframes push { from { opacity: 0; translate: 0 -0.7em; } }
    `,
  ];

  protected motion = new Motion(this);

  #frame(frame: Frame) {
    const { session } = this;
    const selected = session.selection?.kind === 'frame' && session.selection.id === frame.id;
    return html`<li><button
      class="frame ${frame.kind}"
      title=${frame.name}
      aria-pressed=${selected}
      @click=${() => session.set({ selection: selected ? undefined : { kind: 'frame', id: frame.id } })}
      @pointerenter=${() => session.set({ pointed: frame.range })}
      @pointerleave=${() => session.set({ pointed: undefined })}
    ><span class="mono">${frame.name}</span>${frame.range && html`<small>:${frame.range.line}</small>`}</button></li>`;
  }

  override render() {
    const t = this.t(panelWords);
    const { stack = [], running } = this.session.state ?? {};
    const frames = stack.slice(-MAX_FRAMES).reverse();
    const hidden = stack.length - frames.length;
    return html`
      <h2 class="title">${t.stack}${stack.length >= COUNTED_FRAMES ? html` <small>${stack.length.toLocaleString(this.session.locale)}</small>` : ''}</h2>
      <div class="well" data-tone=${(running && this.narrator?.kind(running.kind).tone) ?? 'script'}>
        ${
          frames.length || running
            ? html`<ol class="frames" aria-label=${t.stack}>
                ${repeat(
                  frames,
                  ({ id }) => id,
                  (frame) => this.#frame(frame),
                )}
                ${hidden ? html`<li class="empty">${t.moreFrames(hidden)}</li>` : ''}
              </ol>`
            : html`<p class="empty">${t.stackEmpty}</p>`
        }
        ${running && html`<div class="running"><p>${t.running}</p>${this.chip(running, '')}</div>`}
      </div>
    `;
  }
}
