// Inline styles. Values are kept as written: shorthands are not expanded, and colours are not converted.
import { around, declarationPrototype, extend } from './domino.ts';

/** For these, a browser ignores a number without its unit. */
const LENGTH =
  /^((min-|max-)?(width|height)|top|right|bottom|left|font-size|gap|border-radius|(margin|padding)(-\w+)?)$/;
const BARE_NUMBER = /^\s*[+-]?[\d.]+\s*$/;

interface Declaration extends CSSStyleDeclaration {
  _element: Element;
  _parsed: { property: Record<string, string> };
}

around(declarationPrototype, 'setProperty', (style, original, name: string, value: unknown, priority?: string) => {
  let text = `${value ?? ''}`;
  if (LENGTH.test(name) && /NaN|undefined/.test(text)) return;
  if (LENGTH.test(name) && BARE_NUMBER.test(text)) {
    if (Number(text) !== 0) return;
    text = '0px';
  }
  // Setting what is there already is no mutation.
  if (style.getPropertyValue(name) === text && style.getPropertyPriority(name) === (priority ?? '')) return;
  original(name, text, priority);
});

extend(declarationPrototype as Declaration, {
  [Symbol.toStringTag]: 'CSSStyleDeclaration',
  get cssText() {
    return this._element.getAttribute('style') ?? '';
  },
  set cssText(text: string) {
    this._element.setAttribute('style', text);
  },
  *[Symbol.iterator]() {
    yield* Object.keys(this._parsed.property);
  },
});
