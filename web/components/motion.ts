import type { ReactiveController } from 'lit';
import type { State } from '../../wasm-bindings/index.ts';
import type { Session } from '../client/session.ts';
import type { SessionElement } from './base.ts';

interface Spot {
  box: DOMRect;
  list: Element | null;
}

/** Where each item's chip was before the step that is being drawn, whichever panel held it. */
const spots = new WeakMap<Session, Map<string, Spot>>();
/** After more steps than this there is nothing left for the eye to follow. */
const LONGEST_LEAP = 200;
const easing = 'cubic-bezier(.3, 0, .2, 1)';

/** Moves a panel's chips from where they were, so that the eye can follow an item from place to place. */
export class Motion implements ReactiveController {
  #drawn?: State;

  constructor(private host: SessionElement) {
    host.addController(this);
  }

  get #chips() {
    return this.host.renderRoot.querySelectorAll<HTMLElement>('[data-item]:not([popover])');
  }

  hostUpdate() {
    const { session } = this.host;
    if (session.state === this.#drawn) return;
    const leap = Math.abs((session.state?.step ?? 0) - (this.#drawn?.step ?? 0));
    this.#drawn = session.state;
    if (leap > LONGEST_LEAP) return;
    const motion = getComputedStyle(this.host).getPropertyValue('--ls-motion').trim();
    const duration = (Number.parseFloat(motion) * (motion.endsWith('ms') ? 1 : 1000)) / Math.max(1, session.speed);
    if (!duration) return;
    const before = spots.get(session) ?? new Map<string, Spot>();
    spots.set(session, before);
    for (const chip of this.#chips) {
      before.set(chip.dataset.item ?? '', { box: chip.getBoundingClientRect(), list: chip.closest('ol') });
    }
    // By the next frame every panel has noted its old spots and drawn its new ones.
    requestAnimationFrame(() => {
      spots.delete(session);
      if (session.state !== this.#drawn) return;
      const chips = [...this.#chips].map((chip) => ({ chip, box: chip.getBoundingClientRect() }));
      let flights = 4;
      for (const { chip, box } of chips) {
        const from = before.get(chip.dataset.item ?? '');
        if (!from) chip.animate({ opacity: [0, 1], scale: [0.8, 1] }, { duration, easing });
        else if (from.list === chip.closest('ol')) slide(chip, from.box, box, duration);
        else if (flights-- > 0) this.#fly(chip, from.box, box, duration * 1.4);
      }
    });
  }

  /** Panels clip their content, so a copy makes the trip in the top layer. */
  #fly(chip: HTMLElement, from: DOMRect, to: DOMRect, duration: number) {
    const copy = chip.cloneNode(true) as HTMLElement;
    copy.popover = 'manual';
    copy.inert = true;
    Object.assign(copy.style, { inset: `${to.y}px auto auto ${to.x}px`, margin: '0', width: `${to.width}px` });
    this.host.renderRoot.append(copy);
    copy.showPopover();
    chip.animate({ opacity: [0, 0] }, duration);
    const trip = slide(copy, from, to, duration);
    if (trip) trip.onfinish = trip.oncancel = () => copy.remove();
    else copy.remove();
  }
}

function slide(element: HTMLElement, from: DOMRect, to: DOMRect, duration: number) {
  const [x, y] = [from.x - to.x, from.y - to.y];
  if (Math.hypot(x, y) > 1) return element.animate({ translate: [`${x}px ${y}px`, '0 0'] }, { duration, easing });
}
