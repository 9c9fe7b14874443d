// The events that a user's click or key causes.
import type { UserInput } from '../../../wasm-bindings/types/options.ts';
import { events } from '../../web/libraries.ts';
import { host, windowLibrary } from '../host.ts';
import { click, commitEditing, isFocusable, moveFocus, startEditing, UI_EVENT } from './activation.ts';
import { allMatches, firstMatch } from './collections.ts';
import { isTag } from './domino.ts';
import { type Field, isCheckable, isDisabled, isSubmitButton, isTextField } from './forms.ts';
import { pageDocument } from './page.ts';
import { submit } from './submission.ts';

const { fire } = events();
const { InputEvent, KeyboardEvent, MouseEvent, PointerEvent } = windowLibrary().eventTypes;

const ARRIVAL_ORDER: Record<string, string> = {
  chromium: 'pointerover pointerenter mouseover mouseenter pointermove mousemove',
  firefox: 'pointerover pointerenter pointermove mouseover mouseenter mousemove',
  webkit: 'pointerover mouseover pointerenter mouseenter pointermove mousemove',
};
const MOUSE = { pointerId: 1, pointerType: 'mouse', isPrimary: true };

function ancestorsOf(element: Element | null): Element[] {
  return element ? [element, ...ancestorsOf(element.parentElement)] : [];
}

function firePointer(target: Element, type: string, fields = {}): boolean {
  const Type = type.startsWith('pointer') ? PointerEvent : MouseEvent;
  return fire(target, new Type(type, { ...UI_EVENT, ...MOUSE, ...fields }));
}

let hovered: Element | null = null;

function hover(target: Element): void {
  const from = hovered?.isConnected ? hovered : null;
  if (from === target) return;
  hovered = target;
  const cross = (element: Element, type: string, relatedTarget: Element | null) => {
    if (!/enter|leave/.test(type)) return firePointer(element, type, { relatedTarget });
    const crossed = ancestorsOf(element).filter((each) => !each.contains(relatedTarget));
    for (const each of type.endsWith('enter') ? crossed.reverse() : crossed) {
      firePointer(each, type, { relatedTarget, bubbles: false, cancelable: false });
    }
  };
  if (from) for (const type of ['pointerout', 'pointerleave', 'mouseout', 'mouseleave']) cross(from, type, target);
  for (const type of ARRIVAL_ORDER[host.id]?.split(' ') ?? []) cross(target, type, from);
}

function clickOn(target: Element): void {
  hover(target);
  const isDead = ancestorsOf(target).some((each) => !isTag(each, 'fieldset') && isDisabled(each));
  const press = { which: 1, detail: 1 };
  const sendsMouse = firePointer(target, 'pointerdown', { buttons: 1 }) && !isDead;
  if (!sendsMouse || firePointer(target, 'mousedown', { ...press, buttons: 1 })) {
    moveFocus(ancestorsOf(target).find(isFocusable) ?? null);
  }
  firePointer(target, 'pointerup');
  if (sendsMouse) firePointer(target, 'mouseup', press);
  if (!isDead && target.isConnected) click(target, true, { ...MOUSE, ...press });
}

/** Of a US keyboard. */
const KEY_CODES: Record<string, number> = {
  ...{ Backspace: 8, Tab: 9, Enter: 13, Escape: 27, ' ': 32, Delete: 46 },
  ...{ ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 },
};

function describeKey(key: string) {
  const upper = key.toUpperCase();
  if (/^[a-z]$/i.test(key)) return { code: `Key${upper}`, keyCode: upper.charCodeAt(0), shiftKey: key === upper };
  if (/^\d$/.test(key)) return { code: `Digit${key}`, keyCode: key.charCodeAt(0) };
  return { code: key === ' ' ? 'Space' : key in KEY_CODES ? key : '', keyCode: KEY_CODES[key] ?? 0 };
}

/** The caret is always at the end. */
function edit(field: Field, inputType: string, data: string | null, change: (value: string) => string): void {
  if (field.readOnly || !fire(field, new InputEvent('beforeinput', { ...UI_EVENT, inputType, data }))) return;
  const value = change(field.value);
  if (value === field.value || (field.maxLength >= 0 && value.length > Math.max(field.maxLength, field.value.length)))
    return;
  startEditing(field);
  field.value = value;
  fire(field, new InputEvent('input', { ...UI_EVENT, cancelable: false, inputType, data }));
}

function pressEnter(target: Element): void {
  if (isTag(target, 'textarea')) edit(target, 'insertLineBreak', null, (value) => `${value}\n`);
  else if (isTextField(target)) {
    commitEditing();
    // https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#implicit-submission
    const controls = target.form ? allMatches(target.form, 'button,input') : [];
    const button = controls.find(isSubmitButton);
    if (button) click(button, true);
    else if (target.form && controls.filter(isTextField).length === 1) submit(target.form, null);
  } else if (target.matches('a[href],button,input,summary') && !isCheckable(target)) click(target, true);
}

function pressKey(aimedAt: Element, key: string): void {
  moveFocus(isFocusable(aimedAt) ? aimedAt : null);
  const focus = () => pageDocument.activeElement ?? aimedAt;
  const described = describeKey(key);
  const send = (type: string, keyCode: number, charCode = 0) =>
    fire(focus(), new KeyboardEvent(type, { ...UI_EVENT, ...described, key, keyCode, which: keyCode, charCode }));

  const character = [...key].length === 1 ? key.codePointAt(0) : key === 'Enter' ? KEY_CODES.Enter : undefined;
  const proceeds = send('keydown', described.keyCode) && (!character || send('keypress', character, character));
  const target = focus();
  if (proceeds && key === 'Enter') pressEnter(target);
  else if (proceeds && isTextField(target)) {
    if (character) edit(target, 'insertText', key, (value) => value + key);
    if (key === 'Backspace') edit(target, 'deleteContentBackward', null, (value) => value.replace(/.$/su, ''));
  }
  const pressesButton = key === ' ' && target.matches('button,input,summary') && !isTextField(target);
  if (send('keyup', described.keyCode) && proceeds && pressesButton) click(target, true);
}

/** False if the page has no such target. */
export function handleInput(input: UserInput): boolean {
  let target: Element | null;
  try {
    target = firstMatch(pageDocument, input.target);
  } catch {
    return false;
  }
  if (!target) return false;
  if (input.type === 'click') clickOn(target);
  else pressKey(target, input.key);
  return true;
}
