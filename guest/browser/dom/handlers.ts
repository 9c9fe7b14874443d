import { events } from '../../web/libraries.ts';
import { host } from '../host.ts';
import { isElement, isNode, isTag } from './domino.ts';
import { isRealMember } from './interfaces.ts';
import { controlOf } from './submission.ts';

const { setHandler, tree } = events();

/** On the body, these are the window's. */
const WINDOW_EVENTS = /^(blur|error|focus|load|resize|scroll|hashchange|message|page(show|hide)|(before)?unload)$/;

const UNSCOPABLE = /^(after|append|before|prepend|remove|replaceChildren|replaceWith|slot)$/;

/** An inline handler sees the members of its element, its form and the document before the globals. */
function scopeOf(element: Element): object {
  const holderOf = (name: string | symbol): object | undefined => {
    if (typeof name !== 'string' || UNSCOPABLE.test(name)) return undefined;
    const form = isRealMember(element, 'form') ? (element as HTMLInputElement).form : null;
    return [element, form, element.ownerDocument].find(
      (node) => node && (isRealMember(node, name) || (isTag(node, 'form') && controlOf(node, name))),
    ) as object | undefined;
  };
  return new Proxy(Object.create(null), {
    has: (_, name) => Boolean(holderOf(name)),
    set: (scope, name, value) => Reflect.set(holderOf(name) ?? scope, name, value),
    get(scope, name) {
      const holder = holderOf(name) ?? scope;
      return typeof holder[name] === 'function' ? holder[name].bind(holder) : holder[name];
    },
  });
}

/** https://html.spec.whatwg.org/multipage/webappapis.html#event-handler-content-attributes */
export function updateInlineHandler(element: Element, name: string): void {
  if (!(name in element)) return;
  const type = name.slice(2);
  const target = isTag(element, 'body') && WINDOW_EVENTS.test(type) ? globalThis : element;
  const body = element.getAttribute(name);
  try {
    setHandler(
      target,
      type,
      body === null ? null : host.compileHandler(body, target === element ? scopeOf(element) : Object.create(null)),
    );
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
