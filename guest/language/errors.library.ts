/** Words the errors that QuickJS throws as V8 does, since snippets print their messages. */
import { engine } from '../console/engine.ts';
import { brief, calleeOf, type Fault, failedUse, ownValue, pathOf, reader, typeOf } from './fault.ts';
import { wordCircularJson, wordJsonSyntax } from './json-errors.ts';
import { falsish, wordContradiction } from './proxy-errors.ts';
import { isAboutLastToken, wordRegExp, wordSyntaxError } from './syntax-errors.ts';

export { wordJsonSyntax };

type Wording = string | ((fault: Fault, ...parts: string[]) => string | undefined);

const isOlderThan = (version: number) => engine.nodeVersion !== 0 && engine.nodeVersion < version;
const first = ({ values }: Fault) => values?.[0];

function access(verb: 'read' | 'set', key: string, of: string): string {
  if (isOlderThan(16)) return `Cannot ${verb} property '${key}' of ${of}`;
  return `Cannot ${verb} properties of ${of} (${verb}${verb === 'set' ? 't' : ''}ing '${key}')`;
}

function notIterable(fault: Fault, value: unknown): string {
  const { name, within, isAsync } = failedUse(fault) ?? {};
  if (fault.name === 'groupBy' && value == null) return 'Object.groupBy called on null or undefined';
  if (fault.name === 'fromEntries' && value === undefined) return 'undefined is not iterable';
  if (!name) return `${typeOf(value)} is not iterable (cannot read property Symbol(Symbol.iterator))`;
  if (within === 'CallExpression' || within === 'NewExpression') {
    return value == null
      ? `${name} is not iterable (cannot read property ${value})`
      : 'Spread syntax requires ...iterable[Symbol.iterator] to be a function';
  }
  const what = isAsync ? 'async iterable' : 'iterable';
  if (!name.endsWith('(...)')) return `${name} is not ${what}`;
  return `${name.slice(0, -5)} is not a function or its return value is not ${what}`;
}

const ARRAY_METHODS_THAT_SAY_SO =
  /^Array\.prototype\.(map|forEach|filter|some|every|find\w*|reduce\w*|includes|indexOf|concat)$/;
const NO_OBJECT = 'Cannot convert undefined or null to object';

function nullish(fault: Fault): string {
  const { key, name, readsAtOnce, kind } = failedUse(fault) ?? {};
  const { subject } = fault;
  if (kind !== 'pattern') {
    return ARRAY_METHODS_THAT_SAY_SO.test(pathOf(fault)) ? `${pathOf(fault)} called on null or undefined` : NO_OBJECT;
  }
  if (readsAtOnce) return access('read', String(key), String(subject));
  const property = key === undefined ? '' : `property '${key}' of `;
  return `Cannot destructure ${property}'${name ?? typeOf(subject)}' as it is ${subject}.`;
}

/** The descriptors that the running built-in was given. */
const descriptorsOf = ({ name, values = [] }: Fault): unknown[] =>
  name === 'defineProperty' ? [values[2]] : Object.keys(Object(values[1])).map((key) => ownValue(values[1], key));

const notAPrototype = (value: unknown) => `Object prototype may only be an Object or null: ${brief(value)}`;

function notAnObject(fault: Fault): string | undefined {
  const { subject, key, values, name } = fault;
  if (typeof subject === 'string' && key !== undefined && Object.hasOwn(Object(subject), key)) {
    return `Cannot assign to read only property '${String(key)}' of string '${subject}'`;
  }
  if (key !== undefined) return `Cannot create property '${String(key)}' on ${typeof subject} '${brief(subject)}'`;
  if (!values) return undefined;
  const [target, second] = values;
  const path = pathOf(fault);
  if (name === 'Proxy') return 'Cannot create proxy with a non-object as target or handler';
  if (/^(Map|WeakMap|fromEntries)$/.test(name) && (Array.isArray(target) || typeof target === 'string')) {
    return `Iterator value ${brief(Array.prototype.find.call(target, (entry) => !isObject(entry)))} is not an entry object`;
  }
  if (name === 'apply' || name === 'construct') return 'CreateListFromArrayLike called on non-object';
  if (path === 'Object.getPrototypeOf') return NO_OBJECT;
  if (path === 'Object.setPrototypeOf' && target == null) return `${path} called on null or undefined`;
  if (name === 'setPrototypeOf' && (isObject(target) || path.startsWith('Object'))) return notAPrototype(second);
  if (name === 'create' || (name.startsWith('definePropert') && isObject(target))) {
    return `Property description must be an object: ${brief(descriptorsOf(fault).find((each) => !isObject(each)))}`;
  }
  if (!path.includes('.')) return undefined;
  return `${path.replace(/^Promise\.r(?=esolve|eject)/, 'PromiseR')} called on non-object`;
}

function notAFunction(fault: Fault): string | undefined {
  const { callee, name, values, hasSubject, subject } = fault;
  if (callee) {
    const called = calleeOf(fault);
    return `${called.name} is not a ${called.isNew ? 'constructor' : 'function'}`;
  }
  const path = values ? pathOf(fault) : '';
  if (path === 'Reflect.construct') return notAConstructor(fault);
  if (path === 'Function.prototype.bind') return 'Bind must be called on a function';
  if (path === 'Function.prototype.toString') return `${path} requires that 'this' be a Function`;
  const use = failedUse(fault);
  if (use?.isAsync || use?.kind === 'spread') return notIterable(fault, subject);
  if (!hasSubject) return undefined;
  if (/^(Reflect|Function\.prototype)\.(apply|call)$/.test(path)) {
    const kind = subject == null ? subject : `${isObject(subject) ? 'an' : 'a'} ${typeof subject}`;
    return `Function.prototype.${name} was called on ${brief(subject)}, which is ${kind} and not a function`;
  }
  if (values && name === 'Promise') return `Promise resolver ${brief(subject)} is not a function`;
  if (/^(sort|toSorted)$/.test(name))
    return `The comparison function must be either a function or undefined: ${brief(subject)}`;
  return `${name === 'groupBy' ? brief(subject) : typeOf(subject)} is not a function`;
}

function wrongThis(fault: Fault): string {
  const path = pathOf(fault);
  return `${path} requires that 'this' be a ${path.split('.')[0]}`;
}

function readOnly({ hasSubject, subject = [], key: blamed, values }: Fault, key: string): string {
  if (key[0] === '#') return `Private method '${key}' is not writable`;
  const isListLength = values && key === 'length';
  if (!hasSubject && !isListLength) return 'Assignment to constant variable.';
  return `Cannot assign to read only property '${String(blamed ?? key)}' of ${typeof subject} '${brief(subject)}'`;
}

function notAConstructor(fault: Fault): string {
  const { callee, name, values = [] } = fault;
  if (name === 'construct') return `${brief(values.length > 2 ? values[2] : values[0])} is not a constructor`;
  return `${callee ? calleeOf(fault).name : name} is not a constructor`;
}

function outOfBuffer({ name, values = [] }: Fault, what: string): string | undefined {
  const [source, offset = 0, length] = values;
  if (name === 'ArrayBuffer') return 'Invalid array buffer length';
  if (/^[gs]et\w+\d$/.test(name)) return 'Offset is outside the bounds of the DataView';
  if (!/Array$|^DataView$/.test(name)) return undefined;
  if (!isObject(source)) return `Invalid typed array length: ${brief(source)}`;
  const size = name === 'DataView' ? 1 : Number(/\d+/.exec(name)) / 8;
  if (typeof offset === 'number' && offset % size) return `start offset of ${name} should be a multiple of ${size}`;
  if (/offset|index/i.test(what)) return `Start offset ${brief(offset)} is outside the bounds of the buffer`;
  if (length === undefined) return `byte length of ${name} should be a multiple of ${size}`;
  return name === 'DataView'
    ? `Invalid DataView length ${brief(length)}`
    : `Invalid typed array length: ${brief(length)}`;
}

/** A syntax error in the text of `eval` or `Function`. The subject is the text before the token, and the token. */
function wordEvaluated(message: string, [text, token]: string[]): string | undefined {
  const before = reader().tokensOf(text ?? '');
  return wordSyntaxError(message, { token: (isAboutLastToken(message) ? before.pop() : token) ?? '', before });
}

const WORDINGS: [RegExp, Wording][] = [
  [/^'(.*)' is not defined$/, '$1 is not defined'],
  [
    /^(?:this|lexical variable) is not initialized$/,
    "Must call super constructor in derived class before accessing 'this' or returning from derived constructor",
  ],
  [
    /^(.*) is not initialized$/,
    (_, name) => (isOlderThan(12) ? `${name} is not defined` : `Cannot access '${name}' before initialization`),
  ],
  [/^'this' can be initialized only once$/, 'Super constructor may only be called once'],
  [
    /^cannot read property 'Symbol\.iterator' of (\w+)$/,
    (fault, of) => notIterable(fault, of === 'null' ? null : undefined),
  ],
  [
    /^cannot read property 'Symbol\.asyncIterator' of (\w+)$/,
    (_, of) => access('read', 'Symbol(Symbol.asyncIterator)', of),
  ],
  [/^cannot read property '(.*)' of (\w+)$/s, (_, key, of) => access('read', key, of)],
  [/^cannot read property of (\w+)$/, ({ subject }, of) => access('read', brief(subject), of)],
  [/^cannot set property '(.*)' of (\w+)$/s, (_, key, of) => access('set', key, of)],
  [/^not a function$/, notAFunction],
  [/^not a constructor$/, notAConstructor],
  [/^value is not iterable$/, (fault) => notIterable(fault, fault.subject)],
  [/^not an? object$/, notAnObject],
  [/^cannot convert to object$/, nullish],
  [
    /^not a symbol$/,
    (fault) => (fault.name === 'keyFor' ? `${brief(first(fault))} is not a symbol` : wrongThis(fault)),
  ],
  [/^not a (?:number|string|boolean|BigInt)$/, wrongThis],
  [/^not a TypedArray$/, 'this is not a typed array.'],
  [/^cannot be called$/, 'Abstract class TypedArray not directly constructable'],
  [/^invalid descriptor flags$/, 'Cannot freeze array buffer views with elements'],
  [/^invalid (array index|array buffer length|offset|length|byteOffset|byteLength)$/, outOfBuffer],
  [
    /^Symbol\.iterator must return/,
    (fault) => `Result of the Symbol.${failedUse(fault)?.isAsync ? 'asyncI' : 'i'}terator method is not an object`,
  ],
  [/^null or undefined are forbidden$/, ({ name }) => `String.prototype.${name} called on null or undefined`],
  [/^'(.*)' is read-only$/s, readOnly],
  [
    /^object is not extensible$/,
    (fault) =>
      fault.key === undefined
        ? `${brief(first(fault))} is not extensible`
        : `Cannot ${fault.name === 'defineProperty' ? 'define' : 'add'} property ${String(fault.key)}, object is not extensible`,
  ],
  [
    /^no setter for property$/,
    ({ key, subject }) => `Cannot set property ${String(key)} of ${brief(subject)} which has only a getter`,
  ],
  [
    /^could not delete property$/,
    ({ key, subject }) =>
      engine.classOf(subject) === 'Proxy'
        ? falsish('deleteProperty', key)
        : `Cannot delete property '${String(key)}' of ${brief(subject)}`,
  ],
  [/^proxy: cannot set property$/, ({ key }) => falsish('set', key)],
  [/^proxy: defineProperty exception$/, ({ key }) => falsish('defineProperty', key)],
  [/^proxy: bad prototype$/, falsish('setPrototypeOf', undefined)],
  [/^proxy preventExtensions handler/, "'preventExtensions' on proxy: trap returned falsish"],
  [/^proxy: inconsistent (\w+)$/, wordContradiction],
  [/^proxy: duplicate property$/, "'ownKeys' on proxy: trap returned duplicate entries"],
  [/^proxy: property not present/, "'ownKeys' on proxy: trap returned extra keys but proxy target is non-extensible"],
  [/^proxy: properties must be/, ({ subject }) => `${brief(subject)} is not a valid property name`],
  [/^proxy: construct/, ({ subject }) => `'construct' on proxy: trap returned non-object ('${brief(subject)}')`],
  [/^revoked proxy$/, ({ key = 'IsArray' }) => `Cannot perform '${String(key)}' on a proxy that has been revoked`],
  [
    /^invalid property access$/,
    "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions or the arguments objects for calls to them",
  ],
  [/^property is not configurable$/, ({ key }) => `Cannot redefine property: ${String(key)}`],
  [
    /^cannot have setter\/getter and value or writable$/,
    'Invalid property descriptor. Cannot both specify accessors and a value or writable attribute, #<Object>',
  ],
  [/^not a prototype$/, (fault) => notAPrototype(first(fault))],
  [/^circular prototype chain$/, 'Cyclic __proto__ value'],
  [
    /^class constructors must be invoked with 'new'$/,
    ({ name }) => `Class constructor${name ? ` ${name}` : 's'} cannot be invoked without 'new'`,
  ],
  [
    /^must be called with new$|^constructor requires 'new'$/,
    ({ name }) =>
      name === 'Promise' ? "Promise constructor cannot be invoked without 'new'" : `Constructor ${name} requires 'new'`,
  ],
  [
    /^parent class must be constructor$/,
    ({ subject }) => `Class extends value ${brief(subject)} is not a constructor or null`,
  ],
  [/^derived class constructor must return/, 'Derived constructors may only return object or undefined'],
  [
    /^private class field '(.*)' does not exist$/,
    ({ hasSubject }, key) =>
      `Cannot ${hasSubject ? `write private member ${key} to` : `read private member ${key} from`} an object whose class did not declare it`,
  ],
  [
    /^invalid brand on object$/,
    ({ subject }) =>
      typeof subject === 'function'
        ? `Receiver must be class ${ownValue(subject, 'name')}`
        : `Receiver must be an instance of class ${ownValue(ownValue(subject, 'constructor'), 'name')}`,
  ],
  [
    /^invalid 'instanceof' right operand$/,
    ({ subject }) => `Right-hand side of 'instanceof' is not ${isObject(subject) ? 'callable' : 'an object'}`,
  ],
  [/^operand 'prototype' property is not/, "Function has non-object prototype 'undefined' in instanceof check"],
  [
    /^invalid 'in' operand$/,
    ({ key, subject }) => `Cannot use 'in' operator to search for '${String(key)}' in ${brief(subject)}`,
  ],
  [
    /^invalid ([gs])etter$/,
    (fault, letter) => {
      const given = descriptorsOf(fault).map((descriptor) => ownValue(descriptor, `${letter}et`));
      const wrong = given.find((each) => each !== undefined && typeof each !== 'function');
      return `${letter.toUpperCase()}etter must be a function: ${brief(wrong)}`;
    },
  ],
  [
    /^invalid target$/,
    ({ name }) => `${name === 'WeakRef' ? name : `FinalizationRegistry.prototype.${name}`}: invalid target`,
  ],
  [/^argument must be a function$/, 'FinalizationRegistry: cleanup must be callable'],
  [/^BigInt is too large/, 'Maximum BigInt size exceeded'],
  [
    /^regexp not supported$/,
    ({ name }) => `First argument to String.prototype.${name} must not be a regular expression`,
  ],
  [/^bad normalization form$/, 'The normalization form should be one of NFC, NFD, NFKC, NFKD.'],
  [/^BigInt negative exponent$/, 'Exponent must be positive'],
  [/^bigint operands are forbidden/, 'BigInts have no unsigned right shift, use >> instead'],
  [/^out of bound$/, 'Offset is outside the bounds of the DataView'],
  [/^toPrimitive$/, 'Cannot convert object to primitive value'],
  [/^cannot convert symbol to (\w+)$/, 'Cannot convert a Symbol value to a $1'],
  [
    /^cannot convert bigint to number$/,
    ({ values }) =>
      values
        ? 'Cannot convert a BigInt value to a number'
        : 'Cannot mix BigInt and other types, use explicit conversions',
  ],
  [/^bigint argument with unary \+$/, 'Cannot convert a BigInt value to a number'],
  [
    /^cannot convert (?:to BigInt: not an integer|NaN or Infinity to BigInt)$/,
    (fault) => `The number ${first(fault)} cannot be converted to a BigInt because it is not an integer`,
  ],
  [
    /^(?:invalid bigint literal|cannot convert to BigInt)$/,
    (fault) => `Cannot convert ${brief(first(fault))} to a BigInt`,
  ],
  [/^cannot convert to bigint$/, ({ subject }) => `Cannot convert ${brief(subject)} to a BigInt`],
  [/^BigInt division by zero$/, 'Division by zero'],
  [/^empty array$/, 'Reduce of empty array with no initial value'],
  [/^invalid array length$/, ({ name }) => (name === 'set' ? 'offset is out of bounds' : 'Invalid array length')],
  [/^invalid array index: (.*)$/, 'Invalid index : $1'],
  [/^invalid string length$|^string too long$/, 'Invalid string length'],
  [/^invalid repeat count$/, (fault) => `Invalid count value: ${brief(first(fault))}`],
  [/^invalid code point$/, (fault) => `Invalid code point ${brief(first(fault))}`],
  [/^radix must be between/, 'toString() radix argument must be between 2 and 36'],
  [
    /^invalid number of digits$/,
    ({ name }) =>
      name === 'toPrecision'
        ? 'toPrecision() argument must be between 1 and 100'
        : `${name}() ${name === 'toFixed' ? 'digits ' : ''}argument must be between 0 and 100`,
  ],
  [
    /^regexp must have the 'g' flag$/,
    ({ name }) => `String.prototype.${name} called with a non-global RegExp argument`,
  ],
  [/^Date value is NaN$/, 'Invalid time value'],
  [/^not a Date object$/, 'this is not a Date object.'],
  [/^invalid value used as WeakMap key$/, 'Invalid value used as weak map key'],
  [/^invalid value used as WeakSet key$/, 'Invalid value used in weak set'],
  [/^(?:expecting (?:%|hex digit|surrogate pair)|malformed UTF-8|invalid character)$/, 'URI malformed'],
  [/^promise self resolution$/, 'Chaining cycle detected for promise #<Promise>'],
  [/^cannot invoke a running generator$/, 'Generator is already running'],
  [/^iterator must return an object$/, ({ subject }) => `Iterator result ${brief(subject)} is not an object`],
  [
    /^iterator does not have a throw method$|^throw is not a method$/,
    "The iterator does not provide a 'throw' method.",
  ],
  [
    /^(.+) object expected$/,
    ({ name, subject }, owner) =>
      name === 'DataView'
        ? 'First argument to DataView constructor must be an ArrayBuffer'
        : `Method ${name.replace(/^(get )?/, `$1${owner}.prototype.`)} called on incompatible receiver ${brief(subject)}`,
  ],
  [/^circular reference$/, (fault) => wordCircularJson(first(fault))],
  [/^redeclaration of '(.*)'$/, "Identifier '$1' has already been declared"],
  [
    /^Could not find export '(.*)' in module '(.*)'$/,
    "The requested module '$2' does not provide an export named '$1'",
  ],
];

/** The parameters come from `word_error` in engine/js/quickjs/errors.inc, and the last from the probe. */
export function word(
  message: string,
  blamed: [unknown] | undefined,
  key: PropertyKey | undefined,
  running: ((...values: unknown[]) => unknown) | undefined,
  values: unknown[] | undefined,
  place: Fault['place'],
  callee: string,
): string | undefined {
  const name = String(ownValue(running, 'name'));
  const fault = { subject: blamed?.[0], hasSubject: Boolean(blamed), key, running, name, values, callee, place };
  for (const [pattern, wording] of WORDINGS) {
    const match = pattern.exec(message);
    if (match) return typeof wording === 'string' ? expand(wording, match) : wording(fault, ...match.slice(1));
  }
  const text = values?.[0];
  if (name === 'parse' && !isObject(text)) return wordJsonSyntax(String(text), isOlderThan(20));
  if (name === 'parse' && (typeof text === 'function' || isPlainList(text))) {
    return wordJsonSyntax(Array.isArray(text) ? Array.prototype.join.call(text) : brief(text), isOlderThan(20));
  }
  if (name === 'parse' && message.endsWith("'object'")) return wordJsonSyntax('[object Object]', isOlderThan(20));
  if (name === 'RegExp' && typeof text === 'string') return wordRegExp(message, text, values?.[1]);
  return Array.isArray(fault.subject) ? wordEvaluated(message, fault.subject) : undefined;
}

const isObject = (value: unknown) => Object(value) === value;
const isPlainList = (value: unknown) => engine.classOf(value) === 'Array' && !(value as unknown[]).some(isObject);
const expand = (wording: string, match: string[]) => wording.replace(/\$(\d)/g, (_, index) => match[index] ?? '');
