// A control's current state, which domino keeps in its attributes and a browser does not.
import { events } from '../../web/libraries.ts';
import { allMatches, elementById, firstMatch, liveList } from './collections.ts';
import { extend, isRooted, isTag, prototypeOf } from './domino.ts';
import { invalidate } from './paint.ts';

export type Field = HTMLInputElement | HTMLTextAreaElement;

export const CONTROLS = 'button,fieldset,input,output,select,textarea';
const values = new WeakMap<Element, string>();
/** Whether a box is checked, or an option selected. */
const marks = new WeakMap<Element, boolean>();

function setState<T>(states: WeakMap<Element, T>, control: Element, state: T): void {
  states.set(control, state);
  if (isRooted(control)) invalidate();
}

export const isCheckable = (node: unknown): node is HTMLInputElement =>
  isTag(node, 'input') && /^(checkbox|radio)$/.test(node.type);
export const isTextField = (node: unknown): node is Field =>
  isTag(node, 'textarea') || (isTag(node, 'input') && /^(text|search|tel|url|email|password|number)$/.test(node.type));
export const isSubmitButton = (node: unknown): node is HTMLButtonElement =>
  (isTag(node, 'button') || isTag(node, 'input')) && /^(submit|image)$/.test(node.type);
export const isDisabled = (element: Element): boolean =>
  element.matches(CONTROLS) && Boolean(element.hasAttribute('disabled') || element.closest('fieldset[disabled]'));

export function radioGroupOf(radio: HTMLInputElement): HTMLInputElement[] {
  if (radio.type !== 'radio' || !radio.name) return [radio];
  const radios = allMatches(radio.getRootNode(), 'input[type=radio]') as HTMLInputElement[];
  return [radio, ...radios.filter((other) => other.name === radio.name && other.form === radio.form)];
}

const controls = ['Button', 'FieldSet', 'Input', 'Label', 'Output', 'Select', 'TextArea'] as const;
extend<Element>(
  controls.map((name) => prototypeOf(`HTML${name}Element`)),
  {
    get form() {
      const id = this.getAttribute('form');
      return id === null ? this.closest('form') : elementById(this.ownerDocument, id);
    },
  },
);

extend<Field>([prototypeOf('HTMLInputElement'), prototypeOf('HTMLTextAreaElement')], {
  get value() {
    return values.get(this) ?? (isCheckable(this) && !this.hasAttribute('value') ? 'on' : this.defaultValue);
  },
  set value(value: unknown) {
    const text = value === null ? '' : `${value}`;
    if (isTag(this, 'input') && /^(hidden|submit|image|reset|button|checkbox|radio)$/.test(this.type))
      this.defaultValue = text;
    else setState(values, this, text);
  },
});

extend(prototypeOf('HTMLInputElement'), {
  get checked() {
    return marks.get(this) ?? this.defaultChecked;
  },
  set checked(checked: unknown) {
    for (const other of checked ? radioGroupOf(this) : []) marks.set(other, false);
    setState(marks, this, Boolean(checked));
  },
  get valueAsNumber() {
    return Number.parseFloat(this.value);
  },
});

const optionsOf = (select: Element) => allMatches(select, 'option') as HTMLOptionElement[];
const isMarked = (option: HTMLOptionElement) => marks.get(option) ?? option.defaultSelected;

extend(prototypeOf('HTMLSelectElement'), {
  get type() {
    return this.multiple ? 'select-multiple' : 'select-one';
  },
  get length() {
    return optionsOf(this).length;
  },
  get selectedOptions() {
    return liveList(() => optionsOf(this).filter(({ selected }) => selected));
  },
  add(option: Node, before?: Node | number) {
    this.insertBefore(option, (typeof before === 'number' ? optionsOf(this)[before] : before) ?? null);
  },
  get selectedIndex() {
    const options = optionsOf(this);
    const marked = this.multiple ? options.findIndex(isMarked) : options.findLastIndex(isMarked);
    const isCleared = this.multiple || marks.get(this) === false;
    return marked >= 0 || isCleared ? marked : options.findIndex((option) => !option.disabled);
  },
  set selectedIndex(index: number) {
    const options = optionsOf(this);
    for (const option of options) marks.set(option, option === options[index]);
    setState(marks, this, index in options);
  },
  get value() {
    return optionsOf(this)[this.selectedIndex]?.value ?? '';
  },
  set value(value: string) {
    this.selectedIndex = optionsOf(this).findIndex((option) => option.value === `${value}`);
  },
});

extend(prototypeOf('HTMLOptionElement'), {
  get index() {
    return Math.max(0, optionsOf(this.closest('select') ?? this).indexOf(this));
  },
  get value() {
    return this.getAttribute('value') ?? this.text;
  },
  set value(value: string) {
    this.setAttribute('value', value);
  },
  get selected() {
    const select = this.closest('select');
    return select && !select.multiple ? optionsOf(select)[select.selectedIndex] === this : isMarked(this);
  },
  set selected(selected: boolean) {
    const select = this.closest('select');
    if (selected && select && !select.multiple) select.selectedIndex = optionsOf(select).indexOf(this);
    else setState(marks, this, Boolean(selected));
  },
});

extend(prototypeOf('HTMLLabelElement'), {
  get control() {
    const id = this.getAttribute('for');
    return id === null ? firstMatch(this, 'button,input,select,textarea') : elementById(this.ownerDocument, id);
  },
});

extend(prototypeOf('HTMLFormElement'), {
  reset() {
    if (!events().fire(this, new (events().Event)('reset', { bubbles: true, cancelable: true }))) return;
    for (const control of allMatches(this, `${CONTROLS},option`))
      for (const states of [values, marks]) states.delete(control);
    invalidate();
  },
});
