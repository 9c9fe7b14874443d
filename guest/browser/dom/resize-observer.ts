// There is no layout here: an element's size is known only as far as its `style` attribute gives it in pixels.
import type { Callback } from '../../web/host.ts';
import { host } from '../host.ts';
import { isNode } from './domino.ts';
import { resizes } from './paint.ts';

type Side = 'width' | 'height';

/** Undefined if it depends on layout. */
export function pixelsOf(element: HTMLElement, side: Side): number | undefined {
  if (!element.isConnected || element.hidden || element.style.display === 'none') return 0;
  const length = element.style[side];
  return /^(0|[\d.]+px)$/.test(length) ? Number.parseFloat(length) : undefined;
}

export class ResizeObserverEntry {
  readonly target: HTMLElement;
  readonly contentRect: object;

  constructor(target: HTMLElement) {
    this.target = target;
    this.contentRect = { x: 0, y: 0, top: 0, left: 0 };
    for (const side of ['width', 'height'] as const) {
      const pixels = pixelsOf(target, side);
      const get = () => pixels ?? host.unsupported(`the ${side} that layout gives an element`);
      Object.defineProperty(
        this.contentRect,
        side,
        pixels === undefined ? { get } : { value: pixels, enumerable: true },
      );
    }
  }
}

Object.assign(ResizeObserverEntry.prototype, { target: null, contentRect: null });

interface Observation {
  size: string;
  /** For an element that layout sizes, what its size came from. */
  content?: string;
}

const observers = new Map<ResizeObserver, { callback: Callback; targets: Map<HTMLElement, Observation> }>();

/** https://drafts.csswg.org/resize-observer/#resize-observer-interface */
export class ResizeObserver {
  constructor(callback: Callback) {
    if (typeof callback !== 'function') {
      throw new TypeError("Failed to construct 'ResizeObserver': parameter 1 is not of type 'Function'.");
    }
    observers.set(this, { callback, targets: new Map() });
  }

  observe(target: HTMLElement): void {
    if (!isNode(target))
      throw new TypeError("Failed to execute 'observe' on 'ResizeObserver': parameter 1 is not a Node.");
    observers.get(this)?.targets.set(target, { size: '' });
    resizes.areObserved = true;
    host.invalidate(true);
  }
  unobserve(target: HTMLElement): void {
    observers.get(this)?.targets.delete(target);
  }
  disconnect(): void {
    observers.get(this)?.targets.clear();
  }
}

function observe(target: HTMLElement): Observation {
  const sides = [pixelsOf(target, 'width'), pixelsOf(target, 'height')];
  const size = sides.map((side, index) => side ?? target.style[index ? 'height' : 'width']).join();
  return { size, content: sides.includes(undefined) ? target.outerHTML : undefined };
}

const depthOf = (node: Node | null): number => (node ? 1 + depthOf(node.parentNode) : 0);

/** https://drafts.csswg.org/resize-observer/#gather-active-observations-h */
export function gatherResizes(above: number) {
  const round = { deliveries: [] as object[], depth: Number.POSITIVE_INFINITY, skipped: false };
  for (const [observer, { callback, targets }] of observers) {
    const changed = [...targets].filter(([target, last]) => {
      const now = observe(target);
      if (now.size === last.size && now.content !== last.content)
        host.unsupported('observing a size that layout decides');
      return now.size !== last.size;
    });
    const active = changed.map(([target]) => target).filter((target) => depthOf(target) > above);
    round.skipped ||= active.length < changed.length;
    if (active.length === 0) continue;
    round.depth = Math.min(round.depth, ...active.map(depthOf));
    const steps = () => {
      const entries = active.filter((target) => targets.has(target)).map((target) => new ResizeObserverEntry(target));
      for (const { target } of entries) targets.set(target, observe(target));
      if (entries.length > 0) host.callBack(callback, observer, entries, observer);
    };
    round.deliveries.push({ callback, steps });
  }
  return round;
}
