/** Values as a browser's console previews them, but opened a few levels. This needs only the language. */
import type { Style } from './methods.ts';
import { isObject } from './table.ts';

/** What only an engine can see of an object. */
export interface Slots {
  /** `Map`, `Promise`, `Error` and so on. */
  classOf(value: unknown): string | undefined;
  /** A promise's state and result, a proxy's target, or whether an iterator gives pairs and then its entries. */
  slotsOf(value: unknown): unknown[];
}

const DEEPEST = 4;
const MOST_ITEMS = 100;
const MOST_HOST_FIELDS = 5;
const PROMISE_STATES = ['<pending>', '<fulfilled>', '<rejected>'];

/** For real pages, where a promise's state can't be read. */
const visibleSlots: Slots = {
  classOf: (value) => Object.prototype.toString.call(value).slice(8, -1),
  slotsOf: () => [],
};

const sourceOf = (value: unknown) => Function.prototype.toString.call(value);
const isBuiltIn = (value: unknown) => typeof value === 'function' && /\[native code]\s*}$/.test(sourceOf(value));

function quote(text: string): string {
  const escaped = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"');
  const mark = ["'", '"', '`'].find((candidate) => !text.includes(candidate));
  return mark ? mark + escaped + mark : `'${escaped.replaceAll("'", "\\'")}'`;
}

function showPrimitive(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint') return `${value}n`;
  return Object.is(value, -0) ? '-0' : String(value);
}

function* prototypesOf(value: object): Generator<object> {
  for (let at = Object.getPrototypeOf(value); at; at = Object.getPrototypeOf(at)) yield at;
}

function constructorOf(value: object): { name: string } | undefined {
  for (const prototype of prototypesOf(value)) {
    const found = Object.getOwnPropertyDescriptor(prototype, 'constructor')?.value;
    if (typeof found === 'function') return found;
  }
}

/** The web's own objects keep their fields in getters. */
function hostFields(value: object): string[] {
  return [...prototypesOf(value)].flatMap((prototype) =>
    Object.getOwnPropertyNames(prototype).filter(
      (key) => key[0] !== '_' && isBuiltIn(Object.getOwnPropertyDescriptor(prototype, key)?.get),
    ),
  );
}

function showNode(node: Node, isNested: boolean): string {
  if (node.nodeType !== 1) return node.nodeType === 3 && !isNested ? `"${node.nodeValue}"` : node.nodeName;
  const { outerHTML, localName, id, className } = node as Element;
  return isNested ? localName + (id && `#${id}`) + ` ${className}`.trimEnd().replace(/\s+/g, '.') : outerHTML;
}

export function createBrowserFormat({ classOf, slotsOf }: Slots = visibleSlots): Style {
  /** The model builds the web's live collections from proxies. */
  function kindOf(value: object) {
    const kind = classOf(value);
    const [target] = kind === 'Proxy' ? slotsOf(value) : [];
    const maker = isObject(target) && classOf(target) === 'Object' ? constructorOf(target) : undefined;
    return maker?.name !== 'Object' && isBuiltIn(maker) ? 'Object' : kind;
  }

  function show(value: unknown, parents: object[] = []): string {
    if (typeof value === 'function') {
      if (parents.length > 0) return 'ƒ';
      if (isBuiltIn(value)) return `ƒ ${value.name}() { [native code] }`;
      return sourceOf(value).replace(/^(async )?function\b/, '$1ƒ');
    }
    if (!isObject(value)) return showPrimitive(value);
    const kind = kindOf(value);
    const maker = kind === 'Proxy' ? undefined : constructorOf(value);
    const name = maker?.name ?? '';
    const inner = (child: unknown) => show(child, [...parents, value]);
    if (kind === 'Proxy') {
      const [target] = slotsOf(value);
      return `Proxy(${Array.isArray(target) ? 'Array' : 'Object'}) ${target ? inner(target) : '{}'}`;
    }
    if (kind === 'Date' || kind === 'RegExp') return String(value);
    if (kind === 'Error' || name === 'DOMException') {
      const { stack } = value as Error;
      const heading = Error.prototype.toString.call(value);
      return parents.length > 0 ? heading : heading + (/\n {4}at .*/s.exec(`${stack}`)?.[0] ?? '');
    }
    const isHosts = kind !== 'Array' && name !== 'Object' && isBuiltIn(maker);
    if (isHosts && 'nodeType' in value) return showNode(value as Node, parents.length > 0);
    if ('window' in value && value.window === value) return 'Window {…}';

    const { length } = value as unknown[];
    const isList = kind === 'Array' || kind === 'Arguments' || (isHosts && kind !== 'String' && length >= 0);
    const label = kind === 'Arguments' ? kind : name;
    if (parents.length >= DEEPEST || parents.includes(value)) {
      return isList ? `${label}(${length})` : name === 'Object' || !name ? '{…}' : name;
    }
    if (!isList) return showObject(value, kind ?? '', name, isHosts, inner);
    const parts = [...showItems(value as unknown[], inner), ...(isHosts ? [] : showFields(value, inner, length))];
    return `${label === 'Array' ? '' : `${label}(${length}) `}[${parts.join(', ')}]`;
  }

  function showItems(list: unknown[], inner: (value: unknown) => string): string[] {
    const parts: string[] = [];
    const indices =
      classOf(list) === 'Array'
        ? Object.keys(list).map(Number)
        : Array.from({ length: Math.min(list.length, MOST_ITEMS + 1) }, (_, at) => at);
    let next = 0;
    const skipTo = (at: number) => at > next && parts.push(at - next > 1 ? `empty × ${at - next}` : 'empty');
    for (const at of indices.filter((index) => Number.isInteger(index) && index >= 0)) {
      if (parts.length >= MOST_ITEMS) return [...parts, '…'];
      skipTo(at);
      parts.push(inner(list[at]));
      next = at + 1;
    }
    skipTo(list.length);
    return parts;
  }

  /** Getters stay unread, since they could print. */
  function showFields(value: object, inner: (value: unknown) => string, skippedIndices = 0): string[] {
    const keys = Reflect.ownKeys(value).filter(
      (key) => typeof key === 'symbol' || !(String(Number(key) >>> 0) === key && Number(key) < skippedIndices),
    );
    const parts = keys.slice(0, MOST_ITEMS).flatMap((key) => {
      const field = Object.getOwnPropertyDescriptor(value, key);
      return field?.enumerable ? `${String(key)}: ${'value' in field ? inner(field.value) : '(...)'}` : [];
    });
    return keys.length > MOST_ITEMS ? [...parts, '…'] : parts;
  }

  function showObject(value: object, kind: string, name: string, isHosts: boolean, inner: (value: unknown) => string) {
    const braces = (label: string, parts: string[]) =>
      `${label && `${label} `}{${(parts.length > MOST_ITEMS ? [...parts.slice(0, MOST_ITEMS), '…'] : parts).join(', ')}}`;
    const slots = Array.from(slotsOf(value));
    const pair = (key: unknown, item: unknown) => `${inner(key)} => ${inner(item)}`;
    switch (kind) {
      case 'Promise': {
        const state = PROMISE_STATES[slots[0] as number] ?? '…';
        return braces(name, [slots[0] ? `${state}: ${inner(slots[1])}` : state]);
      }
      case 'Map': {
        const entries = Array.from(Map.prototype.entries.call(value), ([key, item]) => pair(key, item));
        return braces(`${name}(${entries.length})`, entries);
      }
      case 'Set': {
        const items = Array.from(Set.prototype.values.call(value), (item) => inner(item));
        return braces(`${name}(${items.length})`, items);
      }
      case 'Map Iterator':
      case 'Set Iterator': {
        const [arePairs, ...items] = slots;
        const parts = items.flatMap((item, at) => (!arePairs ? inner(item) : at % 2 ? pair(items[at - 1], item) : []));
        return braces(kind.replace(' ', ''), parts);
      }
      case 'BigInt':
      case 'Boolean':
      case 'Number':
      case 'String':
      case 'Symbol':
        return braces(name, [inner(value.valueOf())]);
      case 'ArrayBuffer':
        return `${name}(${(value as ArrayBuffer).byteLength})`;
      case 'Generator':
      case 'AsyncGenerator':
        return braces(kind, []);
    }
    const fields = isHosts ? hostFields(value) : [];
    if (fields.length === 0) return braces(name === 'Object' ? '' : name, showFields(value, inner));
    const parts = fields.slice(0, MOST_HOST_FIELDS).map((key) => {
      const field = Reflect.get(value, key);
      return `${key}: ${isObject(field) && !('nodeType' in field) ? constructorOf(field)?.name : inner(field)}`;
    });
    return braces(name, fields.length > MOST_HOST_FIELDS ? [...parts, '…'] : parts);
  }

  const showArgument = (value: unknown) => (typeof value === 'string' ? value : show(value));

  function substitute(specifier: string, value: unknown): string {
    if (specifier === 'c') return '';
    if (specifier === 'o' || specifier === 'O') return show(value);
    if (specifier === 's') return String(value);
    if (typeof value === 'symbol') return 'NaN';
    return String(specifier === 'f' ? Number.parseFloat(`${value}`) : Number.parseInt(`${value}`, 10));
  }

  function format(...values: unknown[]): string {
    if (typeof values[0] !== 'string' || values.length === 1) return values.map(showArgument).join(' ');
    const [template, ...rest] = values;
    const text = template.replace(/%([sdifoOc%])/g, (whole, specifier) => {
      if (specifier === '%') return '%';
      return rest.length > 0 ? substitute(specifier, rest.shift()) : whole;
    });
    return [text, ...rest.map(showArgument)].join(' ');
  }

  return {
    format,
    classOf,
    dir: showArgument,
    cell: (value) => show(value, Array(DEEPEST).fill(visibleSlots)),
    centresCells: false,
    duration: (milliseconds) => `${Number(milliseconds.toFixed(3))} ms`,
    trace: (message) => ['log', message || 'console.trace'],
    assertion: (values) => ['error', [`Assertion failed: ${values.length > 0 ? format(...values) : 'console.assert'}`]],
    groupLabel: () => 'console.group',
    noCounter: (label) => `Count for '${label}' does not exist`,
    noTimer: (label) => `Timer '${label}' does not exist`,
    timerExists: (label) => `Timer '${label}' already exists`,
  };
}
