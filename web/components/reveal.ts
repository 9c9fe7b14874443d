/** Scrolls `scroller` until the top of `element` shows. Unlike `scrollIntoView`, it never scrolls the page. */
export function reveal(element: Element | null | undefined, scroller: Element | null) {
  if (!element || !scroller) return;
  const inner = element.getBoundingClientRect();
  const outer = scroller.getBoundingClientRect();
  const margin = Math.min(28, outer.height / 4);
  const above = inner.top - margin - outer.top;
  const below = inner.bottom + margin - outer.bottom;
  scroller.scrollTop += Math.min(above, Math.max(0, below));
}
