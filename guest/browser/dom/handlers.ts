import { events } from '../../web/libraries.ts';
import { host } from '../host.ts';
import { isElement, isNode, isTag, prototypeOf } from './domino.ts';

const { EventTarget, defineHandlers, setHandler, tree } = events();

/** On the body, these are the window's. */
const WINDOW_EVENTS = /^(blur|error|focus|load|resize|scroll|hashchange|message|page(show|hide)|(before)?unload)$/;

// Nodes take our events in place of domino's, whose inline handlers do nothing.
Object.setPrototypeOf(prototypeOf('Node'), EventTarget.prototype);
for (const prototype of [prototypeOf('HTMLElement'), prototypeOf('HTMLBodyElement')]) {
  const hooks: Record<string, unknown> = Reflect.get(prototype, '_attributeChangeHandlers');
  for (const name of Object.keys(hooks)) if (name.startsWith('on')) delete hooks[name];
}

/** Defines `onclick` and its like for an interface, given its real members. */
export function defineRealHandlers(prototype: object, members: string): void {
  const types = members.match(/(?<= on)[a-z]+(?= )/g) ?? [];
  if (prototype !== prototypeOf('HTMLBodyElement')) {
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

/** https://html.spec.whatwg.org/multipage/webappapis.html#event-handler-content-attributes */
export function updateInlineHandler(element: Element, name: string): void {
  if (!(name in element)) return;
  const type = name.slice(2);
  const target = isTag(element, 'body') && WINDOW_EVENTS.test(type) ? globalThis : element;
  const body = element.getAttribute(name);
  try {
    setHandler(target, type, body === null ? null : host.compileHandler(body));
  } catch (error) {
    // A browser only finds the fault when the event comes.
    setHandler(target, type, () => host.reportError(error));
  }
}

// A listener for what would happen in a browser, but not here, must not wait in silence.
tree.checkListener = (target, type) => {
  const isResource =
    isNode(target) && isElement(target) && /^(img|link|iframe|audio|video|object)$/.test(target.localName);
  if (isResource && /^(load|error|canplay|ended)/.test(type))
    host.unsupported(`the ${type} event of <${target.localName}>`);
  const isInPage = target === globalThis || isNode(target);
  if (isInPage && /^((transition|animation)(run|start|end|iteration)|toggle|popstate)$/.test(type)) {
    host.unsupported(`the ${type} event`);
  }
};
