import { events } from '../../web/libraries.ts';
import { markMissing, realMembers, type Surface } from '../../web/surface.ts';
import { classes, elementFactories, extend, prototypeOf, replaceably } from './domino.ts';
import members from './surface.json' with { type: 'json' };

export const surface: Surface = members;

const interfaces = new Map<string, object>();

/** How to construct the few nodes that `new` can make. */
export const constructors: Record<string, (value?: string) => Node> = {};

// domino keeps these on each instance, where marking would not see them.
extend(prototypeOf('Node'), { parentNode: null, ownerDocument: null, nodeType: 0 });
extend(prototypeOf('Element'), { namespaceURI: null, shadowRoot: null });
extend(prototypeOf('Document'), { doctype: null, documentElement: null, implementation: null, defaultView: null });

const { EventTarget, defineHandlers, setHandler } = events();

// Nodes take our events in place of domino's.
Object.setPrototypeOf(prototypeOf('Node'), EventTarget.prototype);

/** Defines `onclick` and its like. Those that only the body has are the window's. */
function defineRealHandlers(prototype: object, name: string): void {
  const types = realMembers(surface[name])
    .split(' ')
    .filter((member) => member.startsWith('on'))
    .map((member) => member.slice(2));
  if (name !== 'HTMLBodyElement') {
    defineHandlers(prototype, types);
    return;
  }
  for (const type of types) {
    Object.defineProperty(prototype, `on${type}`, {
      get: () => Reflect.get(globalThis, `on${type}`),
      set: (value) => setHandler(globalThis, type, value),
    });
  }
}

/** Whether real browsers give a node this member. domino's own helpers are not among them. */
export function isRealMember(node: Node, name: string): boolean {
  for (let each = Object.getPrototypeOf(node); each; each = Object.getPrototypeOf(each)) {
    const members = realMembers(surface[each[Symbol.toStringTag]]);
    if (members.includes(` ${name} `) || members.includes(` ${name}() `)) return true;
  }
  return name !== 'constructor' && Object.hasOwn(EventTarget.prototype, name);
}

// There are about seventy kinds of element, so each is completed when its first one is made.
const incomplete = new Map(Object.entries(classes).map(([name, type]) => [type?.prototype, name]));

function complete(prototype: object): void {
  const name = incomplete.get(prototype);
  if (name) interfaceFor(name);
}

/** The global for one of domino's classes. Making it also marks the real members that the class lacks. */
export function interfaceFor(name: string): object | undefined {
  const type = Object.hasOwn(classes, name) ? classes[name] : undefined;
  if (!type || interfaces.has(name)) return interfaces.get(name);
  const { prototype, defineAttributes } = type;
  const base = Object.getPrototypeOf(prototype);
  incomplete.delete(prototype);
  complete(base);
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
  Object.setPrototypeOf(Interface, base.constructor);
  if (name === 'Node') Object.assign(Interface, type);
  if (defineAttributes) replaceably(defineAttributes);
  defineRealHandlers(prototype, name);
  markMissing(prototype, name, surface[name]);
  return Interface;
}

for (const factory of elementFactories) {
  const { createElement } = factory;
  factory.createElement = (...values) => {
    const element = createElement(...values);
    complete(Object.getPrototypeOf(element));
    return element;
  };
}
