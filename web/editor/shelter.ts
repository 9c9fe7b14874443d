/** Holds what Monaco is about to measure where the rules of a page that embeds us can't change its size. */
export function shelter(sample: Element) {
  const host = document.createElement('div');
  host.style.cssText = 'all: initial !important; position: fixed !important';
  host.attachShadow({ mode: 'open' }).append(sample);
  document.body.append(host);
  queueMicrotask(() => host.remove());
}
