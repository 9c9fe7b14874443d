import { LoopScopeElement } from './element.ts';
import type { LoopScopeEvents, Target } from './types.ts';

export type { LoopScopeDetails, LoopScopeEvents, Stride, Target } from './types.ts';
export { LoopScopeElement };

declare global {
  interface HTMLElementTagNameMap {
    'loop-scope': LoopScopeElement;
  }
  interface GlobalEventHandlersEventMap extends LoopScopeEvents {}
}

/** `<button data-loopscope="ID" data-step="line:4">` drives an embed from the prose, with no script of the author's. */
function followCue(event: MouseEvent) {
  const cue = event.target instanceof Element ? event.target.closest<HTMLElement>('[data-loopscope]') : null;
  const embed = document.getElementById(cue?.dataset.loopscope ?? '');
  if (!cue || !(embed instanceof LoopScopeElement)) return;
  event.preventDefault();
  embed.scrollIntoView({ block: 'nearest' });
  const { step } = cue.dataset;
  if (step) embed.seek(step as Target);
  else embed.play();
}

// A page may include the script more than once, such as once for each post that it lists.
if (globalThis.customElements && !customElements.get('loop-scope')) {
  customElements.define('loop-scope', LoopScopeElement);
  document.addEventListener('click', followCue);
}
