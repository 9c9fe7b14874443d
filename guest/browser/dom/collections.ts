import { domError } from '../../web/libraries.ts';
import { wordingOf } from '../../web/wording.ts';
import { host } from '../host.ts';
import {
  childrenOf,
  compileSelector,
  elementsInside,
  extend,
  findInside,
  isElement,
  prototypeOf,
  type Test,
} from './domino.ts';
import type { Change } from './mutation-observer.ts';

/** Each grows with every change of its kind, so a live list knows when to look again. */
const versions = { elements: 0, attributes: 0 };
/** The `children` that have been asked for. They follow changes at either end, as loops look at them in each turn. */
const childElements = new WeakMap<Node, Element[]>();

export function updateLists({ type, target, added = [], removed = [], nextSibling }: Change): void {
  if (type === 'attributes') versions.attributes++;
  if (!added.some(isElement) && !removed.some(isElement)) return;
  versions.elements++;
  const children = childElements.get(target);
  if (!children) return;
  const [gone] = removed.length === 1 && added.length === 0 ? removed : [];
  if (gone) children.splice(gone === children.at(-1) ? -1 : children.indexOf(gone as Element), 1);
  else if (removed.length === 0 && !nextSibling) for (const node of added.filter(isElement)) children.push(node);
  else childElements.delete(target);
}

export const isNamed = (element: Element, name: string): boolean =>
  element.id === name || element.getAttribute('name') === name;

export class NodeList {
  readonly #length: number;

  constructor(nodes: Node[] = []) {
    this.#length = nodes.length;
    Object.assign(this, nodes);
  }

  get length(): number {
    return this.#length;
  }
  item(this: ArrayLike<Node>, index: number): Node | null {
    return this[index] ?? null;
  }
}

export class HTMLCollection {
  item(this: ArrayLike<Element>, index: number): Element | null {
    return this[index] ?? null;
  }
  namedItem(this: ArrayLike<Element>, name: string): Element | null {
    return Array.from(this).find((element) => isNamed(element, name)) ?? null;
  }
}

const { forEach, entries, keys, values } = Array.prototype;
extend([NodeList.prototype, prototypeOf('DOMTokenList')], {
  forEach,
  entries,
  keys,
  values,
  [Symbol.iterator]: values,
});
extend(HTMLCollection.prototype, { [Symbol.iterator]: values });

// `for…in` lists these after the indices, in Chromium's order, which tutorials warn of.
for (const [{ prototype }, names] of [
  [NodeList, 'entries keys values forEach length item'],
  [HTMLCollection, 'length item namedItem'],
] as const) {
  for (const name of names.split(' ')) {
    const descriptor = Object.getOwnPropertyDescriptor(prototype, name);
    Reflect.deleteProperty(prototype, name);
    Object.defineProperty(prototype, name, { ...descriptor, enumerable: true, configurable: true });
  }
}

export function staticList(nodes: Node[]): NodeList {
  return new NodeList(nodes);
}

/** Makes `list` show whatever `current` gives. `named` answers for any other name. */
function viewOf<List extends object, Item>(
  list: List,
  current: () => Item[],
  named?: (items: Item[], name: string) => unknown,
): List {
  const isListed = (key: string | symbol) => Object.hasOwn(current(), key);
  return new Proxy(list, {
    get(_, key) {
      if (isListed(key)) return Reflect.get(current(), key);
      const isName = typeof key === 'string' && !(key in list) && !/^\d+$/.test(key);
      return isName ? named?.(current(), key) : Reflect.get(list, key);
    },
    has: (_, key) => isListed(key) || key in list,
    ownKeys: () => Object.keys(current()),
    getOwnPropertyDescriptor: (_, key) =>
      key !== 'length' && isListed(key)
        ? { value: Reflect.get(current(), key), enumerable: true, configurable: true }
        : undefined,
  });
}

const firstNamed = (elements: Element[], name: string): unknown => elements.find((element) => isNamed(element, name));

export function liveList(
  find: () => Element[],
  { dependsOnAttributes = false, named = firstNamed } = {},
): HTMLCollection {
  let found: Element[] = [];
  let foundAt = -1;
  const current = () => {
    const version = versions.elements + (dependsOnAttributes ? versions.attributes : 0);
    if (version !== foundAt) [found, foundAt] = [find(), version];
    return found;
  };
  return viewOf(new HTMLCollection(), current, named);
}

function cached<T>(known: WeakMap<Node, T>, node: Node, make: () => T): T {
  if (!known.has(node)) known.set(node, make());
  return known.get(node) as T;
}

const tests = new Map<string, Test>();

function testFor(selector: string, scope: Node): Test {
  if (/:(hover|active|visited|valid|invalid)\b|:has\(\s*[>+~]/.test(selector))
    host.unsupported(`the selector ${selector}`);
  const ownChildren = /^\s*:scope\s*>\s*([^\s,>+~]+)\s*$/.exec(selector)?.[1];
  if (ownChildren) return (element) => element.parentNode === scope && testFor(ownChildren, scope)(element);
  if (selector.includes(':scope')) host.unsupported(`the selector ${selector}`);
  let test = tests.get(selector);
  try {
    if (!test && /^\s*$|^#\d|[,>+~]\s*$/.test(selector)) throw new SyntaxError();
    test ??= compileSelector(selector.replaceAll(':where(', ':is('));
  } catch {
    // The library does not know every pseudo-class, so this may be no mistake.
    if (/:[a-z]|\|/.test(selector)) host.unsupported(`the selector ${selector}`);
    throw domError('SyntaxError', wordingOf('badSelector', selector));
  }
  tests.set(selector, test);
  return test;
}

const missed = new Set<string>();

/** Tells the host of a look-up that found nothing, in case the snippet fails on it. */
function reportIfEmpty<T>(selector: string, result: T, isEmpty = !result): T {
  if (isEmpty && !missed.has(selector)) {
    missed.add(selector);
    host.missElement(selector);
  }
  return result;
}

function liveInside(root: Node, selector: string, test: Test, dependsOnAttributes: boolean): HTMLCollection {
  reportIfEmpty(
    selector,
    findInside(root, (node) => isElement(node) && test(node)),
  );
  return liveList(() => elementsInside(root, test), { dependsOnAttributes });
}

export const firstMatch = (root: Node, selector: string): Element | null => {
  const test = testFor(selector, root);
  return findInside(root, (node) => isElement(node) && test(node)) as Element | null;
};
export const allMatches = (root: Node, selector: string): Element[] => elementsInside(root, testFor(selector, root));

const childLists = new WeakMap<Node, HTMLCollection>();
const nodeLists = new WeakMap<Node, NodeList>();
const { getElementById } = prototypeOf('Document');

/** By id, without telling the host of a miss. */
export const elementById = (document: Document, id: string): HTMLElement | null => getElementById.call(document, id);

extend<Node>([prototypeOf('Document'), prototypeOf('DocumentFragment'), prototypeOf('Element')], {
  querySelector(selector: string) {
    return reportIfEmpty(`${selector}`, firstMatch(this, `${selector}`));
  },
  querySelectorAll(selector: string) {
    const found = allMatches(this, `${selector}`);
    return staticList(reportIfEmpty(`${selector}`, found, found.length === 0));
  },
  getElementsByTagName(tag: string) {
    const name = `${tag}`.toLowerCase();
    return liveInside(this, name, (element) => name === '*' || element.localName.toLowerCase() === name, false);
  },
  getElementsByClassName(classes: string) {
    const names = `${classes}`.trim().split(/\s+/);
    return liveInside(
      this,
      `.${names.join('.')}`,
      (element) => names.every((name) => element.classList.contains(name)),
      true,
    );
  },
  get children() {
    const current = () => cached(childElements, this, () => childrenOf(this).filter(isElement));
    return cached(childLists, this, () => viewOf(new HTMLCollection(), current, firstNamed));
  },
});

extend(prototypeOf('Document'), {
  getElementById(id: string) {
    const selector = /^[a-z_][\w-]*$/i.test(id) ? `#${id}` : `[id=${JSON.stringify(`${id}`)}]`;
    return reportIfEmpty(selector, elementById(this, id));
  },
  getElementsByName(name: string) {
    return this.querySelectorAll(`[name=${JSON.stringify(`${name}`)}]`);
  },
  get forms() {
    return this.getElementsByTagName('form');
  },
  get links() {
    return liveList(() => allMatches(this, 'a[href],area[href]'), { dependsOnAttributes: true });
  },
  get images() {
    return this.getElementsByTagName('img');
  },
  // domino looks for a <base> each time that it resolves a URL.
  get _documentBaseURL() {
    return this.URL;
  },
});

extend(prototypeOf('Node'), {
  get childNodes() {
    return cached(nodeLists, this, () => viewOf(new NodeList(), () => Reflect.get(this, '_childArray') as Node[]));
  },
});

extend(prototypeOf('Element'), {
  matches(selector: string) {
    return Boolean(testFor(`${selector}`, this)(this));
  },
});

for (const name of ['firstElementChild', 'lastElementChild', 'childElementCount']) {
  const descriptor = Object.getOwnPropertyDescriptor(prototypeOf('Element'), name) ?? {};
  for (const owner of ['Document', 'DocumentFragment'] as const)
    Object.defineProperty(prototypeOf(owner), name, descriptor);
}
