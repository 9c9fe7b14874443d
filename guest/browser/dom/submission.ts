// A form as a whole: its controls by name, what they hold, and whether it may be sent.
import { events, urls } from '../../web/libraries.ts';
import { host, windowLibrary } from '../host.ts';
import { allMatches, isNamed, liveList, staticList } from './collections.ts';
import { extend, isTag, prototypeOf } from './domino.ts';
import { CONTROLS, isCheckable, isDisabled, radioGroupOf } from './forms.ts';

const { Event, fire } = events();

const EMAIL = /^[\w.!#$%&'*+/=?^`{|}~-]+@[a-z\d]([a-z\d-]*[a-z\d])?(\.[a-z\d]([a-z\d-]*[a-z\d])?)*$/i;

const fieldsOf = (form: Element) =>
  (allMatches(form, 'input,select,textarea') as HTMLInputElement[]).filter((field) => !isDisabled(field));

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#constructing-the-form-data-set */
export function formEntries(form: Element): [string, string][] {
  return fieldsOf(form).flatMap((field): [string, string][] => {
    if (!field.name || /^(submit|image|reset|button)$/.test(field.type)) return [];
    if (field.type === 'file') host.unsupported('<input type="file">');
    if (isTag(field as Element, 'select')) {
      return [...(field as Element as HTMLSelectElement).selectedOptions].map(({ value }) => [field.name, value]);
    }
    return /^(checkbox|radio)$/.test(field.type) && !field.checked ? [] : [[field.name, field.value]];
  });
}

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#validity-states */
function isValid(field: HTMLInputElement): boolean {
  const { value, type, required } = field;
  if (isCheckable(field as Element)) return !required || radioGroupOf(field).some((box) => box.checked);
  if (!value) return !required;
  const [pattern, least, most] = ['pattern', 'min', 'max'].map((name) => field.getAttribute(name));
  if (field.hasAttribute('minlength')) host.unsupported('validating minlength');
  if (pattern && !new RegExp(`^(?:${pattern})$`, 'u').test(value)) return false;
  if (type === 'number') return Number(value) >= Number(least ?? value) && Number(value) <= Number(most ?? value);
  return type === 'email' ? EMAIL.test(value) : type !== 'url' || urls().URL.canParse(value);
}

function check(fields: HTMLInputElement[]): boolean {
  const invalid = fields.filter((field) => !isValid(field));
  for (const field of invalid) fire(field, new Event('invalid', { cancelable: true }));
  return invalid.length === 0;
}

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#form-submission-algorithm */
export function submit(form: HTMLFormElement, submitter: Element | null): void {
  if (!form.isConnected || !(form.noValidate || check(fieldsOf(form)))) return;
  const event = new (windowLibrary().eventTypes.SubmitEvent)('submit', { bubbles: true, cancelable: true, submitter });
  if (fire(form, event)) host.unsupported('leaving the page by submitting a form');
}

/** Several controls of one name are a list, whose value is that of its checked radio button. */
function controlNamed(controls: Element[], name: string): unknown {
  const named = controls.filter((control) => isNamed(control, name)) as HTMLInputElement[];
  if (named.length < 2) return named[0];
  const radios = named.filter(({ type }) => type === 'radio');
  return Object.defineProperty(staticList(named), 'value', {
    get: () => radios.find(({ checked }) => checked)?.value ?? '',
    set(value) {
      for (const radio of radios) if (radio.value === `${value}`) radio.checked = true;
    },
  });
}

export const controlOf = (form: Element, name: string): unknown => controlNamed(allMatches(form, CONTROLS), name);

extend<Element>([prototypeOf('HTMLFormElement'), prototypeOf('HTMLFieldSetElement')], {
  get elements() {
    return liveList(() => allMatches(this, CONTROLS), { named: controlNamed });
  },
});

extend(prototypeOf('HTMLInputElement'), {
  checkValidity() {
    return isDisabled(this) || check([this]);
  },
});

extend(prototypeOf('HTMLFormElement'), {
  get length() {
    return this.elements.length;
  },
  checkValidity() {
    return check(fieldsOf(this));
  },
  requestSubmit(submitter: Element | null = null) {
    submit(this, submitter);
  },
});

// A form's controls are its properties, by their names and positions.
Object.setPrototypeOf(
  prototypeOf('HTMLFormElement'),
  new Proxy(Object.create(prototypeOf('HTMLElement')), {
    get(base, key, form: HTMLFormElement) {
      const isName =
        typeof key === 'string' && !(key in base) && !key.startsWith('_') && Object.hasOwn(form, 'nodeType');
      if (!isName) return Reflect.get(base, key, form);
      return /^\d+$/.test(key) ? form.elements[Number(key)] : controlOf(form, key);
    },
  }),
);
