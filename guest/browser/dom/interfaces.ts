import { markMissing, markUnsupported, realMembers, type Surface } from '../../web/surface.ts';
import { domino, elementFactories, extend, notImplemented, prototypeOf } from './domino.ts';
import { defineRealHandlers } from './handlers.ts';
import members from './surface.json' with { type: 'json' };

export const surface: Surface = members;

const interfaces = new Map<string, object>();

/** How to construct the few nodes that `new` can make. */
export const constructors: Record<string, (value?: string) => Node> = {};

// domino keeps these on each instance, where marking would not see them.
extend(prototypeOf('Node'), { parentNode: null, ownerDocument: null, nodeType: 0 });
extend(prototypeOf('Element'), { namespaceURI: null, shadowRoot: null });
extend(prototypeOf('Document'), { doctype: null, documentElement: null, implementation: null, defaultView: null });

function markStubs(prototype: object, owner: string): void {
  for (const [name, { value, get, set }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (value === notImplemented || get === notImplemented) {
      markUnsupported(prototype, name, `${owner}.${name}`, get === undefined);
    } else if (set === notImplemented) {
      const marked = {};
      markUnsupported(marked, name, `setting ${owner}.${name}`, false);
      Object.defineProperty(prototype, name, { set: Object.getOwnPropertyDescriptor(marked, name)?.set });
    }
  }
}

/** The global for one of domino's classes. Making it also marks the real members that the class lacks. */
export function interfaceFor(name: string): object | undefined {
  const prototype = domino.impl[name]?.prototype;
  if (!prototype || interfaces.has(name)) return interfaces.get(name);
  function Interface(value?: string) {
    const construct = constructors[name];
    if (!construct) throw new TypeError('Illegal constructor');
    return construct(value);
  }
  interfaces.set(name, Interface);
  Object.defineProperties(Interface, { name: { value: name }, prototype: { value: prototype } });
  Object.defineProperties(prototype, {
    constructor: { value: Interface, writable: true, configurable: true },
    [Symbol.toStringTag]: { value: name, configurable: true },
  });
  if (name === 'Node') Object.assign(Interface, domino.impl.Node);
  defineRealHandlers(prototype, realMembers(surface[name]));
  markStubs(prototype, name);
  markMissing(prototype, name, surface[name]);
  return Interface;
}

// There are about seventy kinds of element, so each is completed when its first one is made.
const incomplete = new Map(Object.entries(domino.impl).map(([name, type]) => [type?.prototype, name]));

function complete(prototype: object): void {
  const name = incomplete.get(prototype);
  if (name === undefined) return;
  incomplete.delete(prototype);
  complete(Object.getPrototypeOf(prototype));
  interfaceFor(name);
}

for (const factory of elementFactories) {
  const { createElement } = factory;
  factory.createElement = (...values) => {
    const element = createElement(...values);
    complete(Object.getPrototypeOf(element));
    return element;
  };
}
