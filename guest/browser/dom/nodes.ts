// The everyday members that domino lacks, or that must make one change out of several steps.
import { wordingOf } from '../../web/wording.ts';
import { parserLibrary } from '../host.ts';
import { replaceAll, replaceAllWith, replaceWithText } from './changes.ts';
import { around, attrPrototype, extend, isNode, isTag, prototypeOf } from './domino.ts';
import { innerTextOf, textContentOf } from './text.ts';

const documentOf = (node: Node) => node.ownerDocument ?? (node as Document);

/** https://dom.spec.whatwg.org/#converting-nodes-into-a-node */
function asOneNode(context: Node, values: unknown[]): Node {
  const nodes = values.map((value) => (isNode(value) ? value : documentOf(context).createTextNode(`${value}`)));
  if (nodes[0] && nodes.length === 1) return nodes[0];
  const fragment = documentOf(context).createDocumentFragment();
  for (const node of nodes) fragment.appendChild(node);
  return fragment;
}

for (const name of ['appendChild', 'insertBefore', 'removeChild', 'replaceChild']) {
  around(prototypeOf('Node'), name, (_, original, node: unknown, other: unknown) => {
    if (!isNode(node)) throw new TypeError(wordingOf('notANode', name));
    return original(node, other ?? null);
  });
}

extend(prototypeOf('Node'), {
  contains(other: Node | null) {
    let node = other;
    while (node && node !== this) node = node.parentNode;
    return Boolean(node);
  },
  getRootNode() {
    return this.parentNode?.getRootNode() ?? this;
  },
  // A real node has no properties of its own, and domino's are circular.
  toJSON() {
    return {};
  },
  // How the console prints it.
  [Symbol.for('nodejs.util.inspect.custom')]() {
    const text = this.nodeValue === null ? '' : ` ${JSON.stringify(this.nodeValue)}`;
    return this.nodeType === this.ELEMENT_NODE ? (this as Element).outerHTML : this.nodeName + text;
  },
});

extend<Node>([prototypeOf('Document'), prototypeOf('DocumentFragment'), prototypeOf('Element')], {
  append(...values: unknown[]) {
    this.appendChild(asOneNode(this, values));
  },
  prepend(...values: unknown[]) {
    this.insertBefore(asOneNode(this, values), this.firstChild);
  },
  replaceChildren(...values: unknown[]) {
    replaceAll(this, asOneNode(this, values));
  },
});

extend<Node>([prototypeOf('DocumentFragment'), prototypeOf('Element')], {
  get textContent() {
    return textContentOf(this);
  },
  set textContent(value: unknown) {
    replaceWithText(this, `${value ?? ''}`);
  },
});

function parseFragment(context: Element, markup: string): Node {
  const parser = new (parserLibrary().HTMLParser)(context.ownerDocument.URL, context);
  parser.parse(markup, true);
  return parser._asDocumentFragment();
}

const attributeFor = (key: string | symbol) =>
  `data-${String(key).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
const keyFor = (attribute: string) =>
  attribute.slice('data-'.length).replace(/-([a-z])/g, (_, letter) => letter.toUpperCase());

/** https://html.spec.whatwg.org/multipage/dom.html#dom-dataset */
function datasetOf(element: Element): object {
  const has = (_: object, key: string | symbol) => element.hasAttribute(attributeFor(key));
  const get = (base: object, key: string | symbol) => element.getAttribute(attributeFor(key)) ?? Reflect.get(base, key);
  const handler: ProxyHandler<object> = {
    has,
    get,
    set(_, key, value) {
      element.setAttribute(attributeFor(key), value);
      return true;
    },
    deleteProperty(_, key) {
      element.removeAttribute(attributeFor(key));
      return true;
    },
    ownKeys: () => element.getAttributeNames().flatMap((name) => (name.startsWith('data-') ? keyFor(name) : [])),
    getOwnPropertyDescriptor: (base, key) =>
      has(base, key) ? { value: get(base, key), writable: true, enumerable: true, configurable: true } : undefined,
  };
  return new Proxy(Object.create({ [Symbol.toStringTag]: 'DOMStringMap' }), handler);
}

extend(attrPrototype, { [Symbol.toStringTag]: 'Attr' });

const serialize = Object.getOwnPropertyDescriptor(prototypeOf('Element'), 'innerHTML')?.get;

extend<Element>([prototypeOf('Element'), prototypeOf('HTMLElement')], {
  get innerHTML() {
    return serialize?.call(this);
  },
  set innerHTML(value: unknown) {
    const target = isTag(this, 'template') ? this.content : this;
    const markup = value === null ? '' : `${value}`;
    // Plain text is what snippets mostly put there, and needs no parser.
    if (typeof value === 'number' || !/[<&\r\0]/.test(markup)) replaceWithText(target, markup);
    else replaceAll(target, parseFragment(this, markup));
  },
  get dataset() {
    return datasetOf(this);
  },
});

extend(prototypeOf('HTMLElement'), {
  get innerText() {
    return innerTextOf(this);
  },
  set innerText(value: unknown) {
    const text = value === null ? '' : `${value}`;
    if (typeof value === 'number' || !/[\r\n]/.test(text)) {
      replaceWithText(this, text);
      return;
    }
    const parts = text.split(/(\r\n?|\n)/).filter(Boolean);
    const document = this.ownerDocument;
    replaceAllWith(
      this,
      parts.map((part) => (/^[\r\n]/.test(part) ? document.createElement('br') : document.createTextNode(part))),
    );
  },
});
