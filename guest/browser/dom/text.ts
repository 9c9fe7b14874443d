import { childrenOf, findInside, isElement, isText } from './domino.ts';

const BLOCK =
  /^(address|article|aside|blockquote|body|caption|d[dlt]|details|dialog|div|fieldset|fig(caption|ure)|footer|form|h[1-6r]|header|legend|li|main|menu|nav|[ou]l|option|pre|section|summary|table|tr)$/;
const NEVER_SHOWN = /^(script|style|template|head|title|noscript)$/;
/** Marks a space that collapses, until the line is complete. */
const SOFT_SPACE = '\uFFFE';

export function textContentOf(root: Node): string {
  const parts: string[] = [];
  findInside(root, (node) => void (isText(node) && parts.push(node.data)));
  return parts.join('');
}

function styleOf(element: Element, property: string): string {
  return element.hasAttribute('style') ? ((element as HTMLElement).style?.getPropertyValue(property) ?? '') : '';
}

function isHidden(element: Element): boolean {
  const display = styleOf(element, 'display');
  return display ? display === 'none' : element.hasAttribute('hidden') || element.localName === 'textarea';
}

function breaksAround(element: Element): number {
  if (element.localName === 'p') return 2;
  const display = styleOf(element, 'display');
  return Number(display ? !display.startsWith('inline') : BLOCK.test(element.localName));
}

/**
 * The text as it is laid out by the default styles and `style` attributes.
 * https://html.spec.whatwg.org/multipage/dom.html#rendered-text-collection-steps
 */
export function renderedText(root: Element, { withHidden = false } = {}): string {
  const parts: string[] = [];
  let breaks = 0;
  const add = (text: string) => {
    const startsLine = breaks > 0 || parts.length === 0;
    if (text === '' || (startsLine && text === SOFT_SPACE)) return;
    parts.push(parts.length > 0 ? '\n'.repeat(breaks) : '', text);
    breaks = 0;
  };
  const collect = (parent: Element, inheritsSpaces: boolean) => {
    const keepsSpaces =
      inheritsSpaces || parent.localName === 'pre' || styleOf(parent, 'white-space').startsWith('pre');
    for (const node of childrenOf(parent)) {
      if (isText(node)) add(keepsSpaces ? node.data : node.data.replace(/[ \t\n\r\f]+/g, SOFT_SPACE));
      if (!isElement(node) || NEVER_SHOWN.test(node.localName) || (!withHidden && isHidden(node))) continue;
      const own = breaksAround(node);
      breaks = Math.max(breaks, own);
      if (node.localName === 'br') add('\n');
      if (/^t[dh]$/.test(node.localName) && node.previousElementSibling) add('\t');
      collect(node, keepsSpaces);
      breaks = Math.max(breaks, own);
    }
  };
  collect(root, false);
  return parts
    .join('')
    .replace(/\uFFFE*([\n\t]|^|$)\uFFFE*/g, '$1')
    .replace(/\uFFFE+/g, ' ');
}

/** https://html.spec.whatwg.org/multipage/dom.html#the-innertext-idl-attribute */
export function innerTextOf(element: Element): string {
  for (let each: Element | null = element; each; each = each.parentElement) {
    if (NEVER_SHOWN.test(each.localName) || isHidden(each)) return textContentOf(element);
  }
  return element.isConnected ? renderedText(element) : textContentOf(element);
}
