// domino supplies the tree, the HTML parser, selectors, attributes, classes and styles. The files beside this one
// connect it to the event loop, and add the members that it lacks.

export type Test = (element: Element) => boolean;

/** One of domino's classes. scripts/domino-plugin.ts adds `defineAttributes` to those of elements. */
interface Class {
  prototype: object;
  defineAttributes?(): void;
}

interface ElementFactory {
  elements: Record<string, Class>;
  createElement(...values: unknown[]): Element;
}

/** domino's own members that we rely on. */
export interface Internals {
  rooted: boolean;
  _previousSibling: Node;
  _nextSibling: Node;
  removeChildren(): void;
  _ensureInsertValid(node: Node, before: Node | null, isPreinsert: boolean): void;
  _insertOrReplace(parent: Node, before: Node | null, isReplace: boolean): void;
}

/** domino defines its members as fixed. A descriptor inherits what it leaves out, so this keeps them replaceable. */
export function replaceably<T>(define: () => T): T {
  Object.defineProperty(Object.prototype, 'configurable', { value: true, writable: true, configurable: true });
  const result = define();
  Reflect.deleteProperty(Object.prototype, 'configurable');
  return result;
}

const modules = replaceably(() => ({
  Document: require('@mixmark-io/domino/lib/Document'),
  DocumentType: require('@mixmark-io/domino/lib/DocumentType'),
  DocumentFragment: require('@mixmark-io/domino/lib/DocumentFragment'),
  DOMImplementation: require('@mixmark-io/domino/lib/DOMImplementation'),
  DOMTokenList: require('@mixmark-io/domino/lib/DOMTokenList'),
  CharacterData: require('@mixmark-io/domino/lib/CharacterData'),
  Comment: require('@mixmark-io/domino/lib/Comment'),
  Element: require('@mixmark-io/domino/lib/Element'),
  Node: require('@mixmark-io/domino/lib/Node'),
  NodeFilter: require('@mixmark-io/domino/lib/NodeFilter'),
  Text: require('@mixmark-io/domino/lib/Text'),
  htmlelts: require('@mixmark-io/domino/lib/htmlelts'),
  svg: require('@mixmark-io/domino/lib/svg'),
  select: require('@mixmark-io/domino/lib/select'),
  style: require('@mixmark-io/domino/lib/CSSStyleDeclaration'),
  utils: require('@mixmark-io/domino/lib/utils'),
}));
const { htmlelts, svg, select, style, utils, NodeFilter, ...nodeClasses } = modules;

export { modules as parserNeeds, NodeFilter };
export const elementFactories: ElementFactory[] = [htmlelts, svg];
export const classes: Record<string, Class | undefined> = {
  ...nodeClasses,
  ...htmlelts.elements,
  ...svg.elements,
  HTMLDocument: { prototype: Object.create(modules.Document.prototype) },
};
export const implementation: DOMImplementation = new modules.DOMImplementation(null);
export const compileSelector: (selector: string) => Test = select.selectors[':is'];
export const attrPrototype: Attr = modules.Element._Attr.prototype;
export const declarationPrototype: CSSStyleDeclaration = Object.getPrototypeOf(style(null));

type Interfaces = {
  [Name in keyof typeof globalThis]: (typeof globalThis)[Name] extends { prototype: infer T } ? T : never;
};

export const prototypeOf = <Name extends keyof Interfaces>(name: Name) => classes[name]?.prototype as Interfaces[Name];

/** Adds or replaces members. */
export function extend<T extends object>(prototypes: T | T[], members: object & ThisType<T>): void {
  for (const key of Reflect.ownKeys(members)) {
    const descriptor = { ...Object.getOwnPropertyDescriptor(members, key), enumerable: false };
    for (const prototype of Array.isArray(prototypes) ? prototypes : [prototypes]) {
      Object.defineProperty(prototype, key, descriptor);
    }
  }
}

/** Puts `outer` around a method, or around a property's setter. */
export function around<T extends object, Values extends unknown[]>(
  prototype: T,
  name: string,
  outer: (self: T, original: (...values: unknown[]) => unknown, ...values: Values) => unknown,
): void {
  const { value, get, set } = Object.getOwnPropertyDescriptor(prototype, name) ?? {};
  function wrapped(this: T, ...values: unknown[]) {
    return outer(this, (set ?? value).bind(this), ...(values as Values));
  }
  Object.defineProperty(prototype, name, set ? { get, set: wrapped } : { value: wrapped, writable: true });
}

export const isNode = (value: unknown): value is Node =>
  Object.prototype.isPrototypeOf.call(prototypeOf('Node'), value as object);
export const isElement = (node: Node): node is Element => node.nodeType === 1;
export const isText = (node: Node): node is Text => node.nodeType === 3;
export const isTag = <Name extends keyof HTMLElementTagNameMap>(
  node: unknown,
  name: Name,
): node is HTMLElementTagNameMap[Name] => (node as Element | null)?.localName === name;
/** Whether it is in a document, without walking up to that. */
export const isRooted = (node: Node): boolean => (node as unknown as Internals).rooted;

export function childrenOf(parent: Node): Node[] {
  const children: Node[] = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** Visits what is inside `root` in tree order, until `visit` returns true. */
export function findInside(root: Node, visit: (node: Node) => unknown): Node | null {
  for (let node: Node | null = root.firstChild; node; ) {
    if (visit(node)) return node;
    let next: Node | null = node.firstChild;
    for (; !next && node && node !== root; node = node.parentNode) next = node.nextSibling;
    node = next;
  }
  return null;
}

export function elementsInside(root: Node, test: Test): Element[] {
  const found: Element[] = [];
  findInside(root, (node) => void (isElement(node) && test(node) && found.push(node)));
  return found;
}
