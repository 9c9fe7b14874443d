// What clicks and focus do.
import type { Fields } from '../../web/event.ts';
import type { Activation } from '../../web/event-target.ts';
import { events } from '../../web/libraries.ts';
import { host, windowLibrary } from '../host.ts';
import { extend, isElement, isNode, isTag, prototypeOf } from './domino.ts';
import { type Field, isCheckable, isDisabled, isSubmitButton, radioGroupOf } from './forms.ts';
import { submit } from './submission.ts';

const { Event, fire, tree } = events();
const { FocusEvent, MouseEvent, PointerEvent } = windowLibrary().eventTypes;

export const UI_EVENT = { bubbles: true, cancelable: true, composed: true, view: globalThis };
const INTERACTIVE = 'a[href],button,input,select,textarea,summary';

const clicking = new WeakSet<Element>();

/** https://html.spec.whatwg.org/multipage/interaction.html#dom-click */
export function click(element: Element, isTrusted: boolean, fields: Fields = {}): void {
  if (isDisabled(element) || clicking.has(element)) return;
  const event = new PointerEvent('click', { ...UI_EVENT, ...fields });
  if (isTrusted) {
    fire(element, event);
    return;
  }
  clicking.add(element);
  element.dispatchEvent(event as unknown as globalThis.Event);
  clicking.delete(element);
}

/** A box changes before its listeners run, and changes back if they cancel the click. */
function toggle(box: HTMLInputElement): Activation {
  const wasChecked = box.checked;
  const previous = radioGroupOf(box).find((each) => each.checked);
  box.checked = box.type === 'radio' || !wasChecked;
  return (canceled) => {
    if (canceled) {
      box.checked = wasChecked;
      if (previous) previous.checked = true;
    } else if (box.isConnected && (box.type === 'checkbox' || !wasChecked)) {
      fire(box, new Event('input', { bubbles: true, composed: true }));
      fire(box, new Event('change', { bubbles: true }));
    }
  };
}

function follow(link: Element): void {
  const href = link.getAttribute('href') ?? '';
  if (href.startsWith('#')) Reflect.set(windowLibrary().pageLocation(), 'hash', href);
  else if (!/^javascript:\s*(;|void\(?\s*0\)?;?)?$/.test(href)) host.unsupported('leaving the page by a link');
}

function behave(element: Element, target: Element, isTrusted: boolean): void {
  const form = (element as HTMLButtonElement).form;
  if (isDisabled(element)) return;
  if (isTag(element, 'a')) follow(element);
  else if (isTag(element, 'summary')) element.parentElement?.toggleAttribute('open');
  else if (isTag(element, 'label')) {
    const { control } = element;
    if (!control || control.contains(target)) return;
    if (isTrusted) moveFocus(control);
    click(control, isTrusted);
  } else if (form && isSubmitButton(element)) submit(form, element);
  else if (form && (element as HTMLButtonElement).type === 'reset') form.reset();
}

/** https://dom.spec.whatwg.org/#eventtarget-activation-behavior */
tree.activate = ({ event, type, path, bubbles, trusted }) => {
  if (type !== 'click' || !(event instanceof MouseEvent)) return undefined;
  const elements = (bubbles ? path : path.slice(0, 1)).filter(isNode).filter(isElement);
  const element = elements.find((each) => each.matches(`${INTERACTIVE},label`));
  if (isCheckable(element)) return toggle(element);
  return element && ((canceled) => canceled || behave(element, elements[0] ?? element, trusted));
};

let focused: Element | null = null;
/** The field that the user has typed in since its last `change` event, and its value before that. */
let edited: { field: Field; value: string } | undefined;

export function startEditing(field: Field): void {
  edited ??= { field, value: field.value };
}

export function commitEditing(): void {
  const last = edited;
  edited = undefined;
  if (last && last.field.value !== last.value) fire(last.field, new Event('change', { bubbles: true }));
}

export const isFocusable = (element: Element): boolean =>
  element.isConnected && element.matches(`${INTERACTIVE},[tabindex],[contenteditable]`) && !isDisabled(element);

/** https://html.spec.whatwg.org/multipage/interaction.html#focus-update-steps */
export function moveFocus(to: Element | null): void {
  const from = focused?.isConnected ? focused : null;
  if (to === from || (to && !isFocusable(to))) return;
  const announce = (target: Element | null, [plain, bubbling]: [string, string], relatedTarget: Element | null) => {
    if (!target) return;
    fire(target, new FocusEvent(plain, { relatedTarget }));
    fire(target, new FocusEvent(bubbling, { relatedTarget, bubbles: true }));
  };
  focused = null;
  commitEditing();
  announce(from, ['blur', 'focusout'], to);
  // A listener may have moved it elsewhere.
  if (focused) return;
  focused = to;
  announce(to, ['focus', 'focusin'], from);
}

extend(prototypeOf('HTMLElement'), {
  get tabIndex() {
    const given = Number.parseInt(this.getAttribute('tabindex') ?? '', 10);
    return Number.isNaN(given) ? Number(this.matches(INTERACTIVE)) - 1 : given;
  },
  set tabIndex(index: number) {
    this.setAttribute('tabindex', String(index));
  },
  click() {
    click(this, false);
  },
  focus() {
    moveFocus(this);
  },
  blur() {
    if (focused === this) moveFocus(null);
  },
});

extend(prototypeOf('Document'), {
  get activeElement() {
    return focused?.isConnected ? focused : this.body;
  },
});
