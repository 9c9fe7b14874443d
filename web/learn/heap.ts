import { css, html, nothing, render, svg } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Frame, HeapObject, Inspection, Scope, SuspendedCall, Variable } from '../../wasm-bindings/index.ts';
import { prose } from '../components/base.ts';
import { Query } from '../components/query.ts';
import { reveal } from '../components/reveal.ts';
import { arrowsOn } from './heap/arrows.ts';
import { heapColumns } from './heap/layout.ts';
import { Inspector, inspectorStyles } from './inspector.ts';

const MOST_FRAMES = 6;

/** The execution contexts on the left, the objects that they refer to on the right. */
@customElement('ls-heap')
export class Heap extends Inspector {
  static override styles = [
    inspectorStyles,
    css`
      .board { position: relative; display: flex; align-items: start; gap: 2.6em; width: max-content; min-width: 100%; padding-right: 1em; }
      svg { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; pointer-events: none; }
      path { fill: none; stroke: var(--ls-event); stroke-width: 1.3; stroke-linejoin: round; }
      path.grey { stroke: var(--ls-muted); stroke-dasharray: 3 3; }
      path.traced { stroke-width: 2.6; }
      .column { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.45em; min-width: 7em; max-width: 14em; }
      .columns { display: flex; align-items: start; gap: 2.2em; }
      .contexts { width: 12.5em; }
      .objects { display: grid; gap: 0.45em; }
      h2 { color: var(--ls-muted); font-size: 0.93em; font-weight: 600; }
      .box { border: 1px solid color-mix(in srgb, var(--tone) 45%, transparent); border-radius: 0.55em; overflow: hidden; }
      .name { display: flex; align-items: center; justify-content: space-between; gap: 0.6em; width: 100%; min-height: 24px; padding: 0 0.55em; background: var(--tint); color: var(--tone); outline-offset: -2px; }
      .name .mono { font-weight: 650; }
      .name small { flex: none; font-size: 0.88em; }
      .name[aria-pressed='true'] { background: var(--tone); color: var(--ls-surface); }
      .variable, .note, .group { display: flex; align-items: center; gap: 0.5em; padding: 0.05em 0.55em; }
      .variable > :first-child { flex: 0 0 auto; max-width: 55%; margin-right: auto; }
      .mono { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
      .value.string { color: var(--ls-string); }
      .value.number, .value.bigint, .value.boolean { color: var(--ls-number); }
      .value.undefined, .value.null, .value.uninitialized, .value.accessor, .note, .group { color: var(--ls-muted); }
      .value.object { color: var(--ls-event); }
      .group { padding-top: 0.2em; font-size: 0.86em; line-height: 1.1; }
      .note { flex-wrap: wrap; row-gap: 0; font-size: 0.93em; }
      .dot { flex: none; width: 0.5em; height: 0.5em; border-radius: 50%; background: var(--ls-event); }
      .suspended, .unreachable { border-style: dashed; }
      .box.unreachable { --tone: var(--ls-muted); --tint: var(--ls-sunken); background: var(--ls-sunken); }
      .unreachable .variable .mono { color: var(--ls-muted); }
      .unreachable .dot { background: var(--ls-muted); }
      .box.traced { border-color: var(--tone); box-shadow: 0 0 0 1px var(--tone); }
    `,
  ];

  /** The object whose references stand out. */
  @state() private traced?: number | undefined;
  #drawn = new Map<number, HeapObject>();
  #revealed?: object;
  #memory = new Query(
    this,
    () => [this.session.state, this.session.concealed],
    async (run, state, concealed) =>
      state && !concealed ? { stack: state.stack, inspection: await run.ask('inspect', state.step) } : undefined,
  );

  #variable({ name, value }: Variable) {
    const object = this.#drawn.get(value.id ?? Number.NaN);
    return html`<li class="variable" @pointerenter=${() => (this.traced = object?.id)} @pointerleave=${() => (this.traced = undefined)}>
      <span class="mono" title=${name}>${name}</span>
      <span class="value mono ${value.type}" title=${value.text}>${object ? `#${object.id}` : value.text}</span>
      ${object && html`<span class="dot" data-to=${object.id}></span>`}
    </li>`;
  }

  #variables(variables: Variable[], label?: string) {
    if (!variables.length) return;
    return html`${label && html`<p class="group">${label}</p>`}
      <ul aria-label=${label ?? nothing}>${variables.map((variable) => this.#variable(variable))}</ul>`;
  }

  #scope(scope: Scope, withThis: boolean) {
    const t = this.words.heap;
    const parts = [
      scope.this && (withThis || this.#drawn.has(scope.this.id ?? Number.NaN))
        ? this.#variables([{ name: 'this', value: scope.this }])
        : undefined,
      ...(['arguments', 'locals', 'closure'] as const).map((group) => this.#variables(scope[group], t.groups[group])),
    ];
    return parts.some(Boolean) ? parts : withThis ? html`<p class="note">${t.noVariables}</p>` : '';
  }

  #frame(frame: Frame, scope: Scope | undefined) {
    const { session } = this;
    const selected = session.selection?.kind === 'frame' && session.selection.id === frame.id;
    return html`<div class="box frame" data-tone="script">
      <button
        class="name"
        aria-pressed=${selected}
        @click=${() => session.set({ selection: selected ? undefined : { kind: 'frame', id: frame.id } })}
        @pointerenter=${() => this.point(frame.range)}
        @pointerleave=${() => this.point()}
      ><span class="mono">${frame.name}</span>${frame.range && html`<small>:${frame.range.line}</small>`}</button>
      ${scope && this.#scope(scope, selected)}
    </div>`;
  }

  #frames(stack: Frame[], scopes: Scope[]) {
    const t = this.words.heap;
    const { selection } = this.session;
    const shown = stack
      .map((frame, index) => ({ frame, scope: scopes[index] }))
      .filter(
        ({ frame }, index) =>
          index >= stack.length - MOST_FRAMES || (selection?.kind === 'frame' && selection.id === frame.id),
      )
      .reverse();
    return html`<h2>${t.stack}</h2>
      ${stack.length ? shown.map(({ frame, scope }) => this.#frame(frame, scope)) : html`<p class="empty">${t.stackEmpty}</p>`}
      ${stack.length > shown.length ? html`<p class="empty">${t.otherFrames(stack.length - shown.length)}</p>` : ''}`;
  }

  #promiseLink(id: number) {
    const show = () => {
      this.session.set({ selection: { kind: 'promise', id } });
      this.showPanel('promises');
    };
    return html`<button class="link" @click=${show}>${this.words.heap.promise(id)}</button>`;
  }

  #suspended(call: SuspendedCall) {
    const t = this.words.heap;
    const { name, range, by, promise } = call;
    return html`<div class="box suspended" data-tone="microtask" @pointerenter=${() => this.point(range)} @pointerleave=${() => this.point()}>
      <div class="name"><span class="mono">${name}</span>${range && html`<small>:${range.line}</small>`}</div>
      <p class="note">${by === 'yield' ? prose(t.yielded) : html`${t.awaits} ${promise ? this.#promiseLink(promise) : ''}`}</p>
      ${this.#scope(call, false)}
    </div>`;
  }

  #object({ id, kind, label, properties, more, reachable, promise }: HeapObject) {
    const t = this.words.heap;
    return html`<div class="box ${reachable ? '' : 'unreachable'} ${id === this.traced ? 'traced' : ''}" data-object=${id} data-tone=${kind === 'promise' ? 'microtask' : 'event'}>
      <div class="name"><span class="mono">${kind === 'function' ? `ƒ ${label}` : label}</span><small>#${id}</small></div>
      ${reachable ? '' : html`<p class="note">${t.unreachable}</p>`}
      ${this.#variables(properties, kind === 'function' ? t.groups.closure : undefined)}
      ${more ? html`<p class="note">${this.words.more(more)}</p>` : ''}
      ${promise ? html`<p class="note">${this.#promiseLink(promise)}</p>` : ''}
    </div>`;
  }

  #board(stack: Frame[], inspection: Inspection) {
    const t = this.words.heap;
    const { frames, suspended, globals, truncated } = inspection;
    const columns = heapColumns(inspection);
    this.#drawn = new Map(columns.flat().map((object) => [object.id, object]));
    return html`<div class="board">
      <div class="column contexts">
        ${this.#frames(stack, frames)}
        ${suspended.length ? html`<h2>${t.suspended}</h2>${suspended.map((call) => this.#suspended(call))}` : ''}
        ${globals.length ? html`<div class="box globals" data-tone="script"><div class="name">${t.globals}</div>${this.#variables(globals)}</div>` : ''}
      </div>
      <div class="objects">
        <h2>${t.heap}</h2>
        <div class="columns">${columns.map((objects) => html`<div class="column">${objects.map((object) => this.#object(object))}</div>`)}</div>
        ${truncated || !columns.length ? html`<p class="empty">${truncated ? t.truncated : t.heapEmpty}</p>` : ''}
      </div>
      <svg aria-hidden="true"></svg>
    </div>`;
  }

  protected override content() {
    const { value, error } = this.#memory;
    return value ? this.#board(value.stack, value.inspection) : this.failure(error);
  }

  override updated() {
    const board = this.renderRoot.querySelector('.board');
    const layer = board?.querySelector('svg');
    if (!board || !layer) return;
    const arrows = arrowsOn(board).map(
      ({ path, to, grey }) =>
        svg`<path d=${path} class="${grey ? 'grey' : ''} ${to === `${this.traced}` ? 'traced' : ''}" />`,
    );
    render(arrows, layer);
    const selected = board.querySelector('.frame:has([aria-pressed=true])');
    if (!selected || this.session.selection === this.#revealed) return;
    this.#revealed = this.session.selection;
    reveal(selected, this.scroller);
  }
}
