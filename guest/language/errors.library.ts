/** Words the errors that QuickJS throws as V8 does, since snippets print their messages. */
import { engine } from '../console/engine.ts';
import { brief, destructuring, type Fault, iterated, printExpression, typeOf } from './fault.ts';
import { wordCircularJson, wordJsonSyntax } from './json-errors.ts';
import { wordRegExp, wordSyntaxError } from './syntax-errors.ts';

export { wordJsonSyntax };

type Wording = string | ((fault: Fault, ...parts: string[]) => string | undefined);

const isOlderThan = (version: number) => engine.nodeVersion !== 0 && engine.nodeVersion < version;
const first = ({ values }: Fault) => values?.[0];

const REFLECTING = /^(get|set|has|ownKeys|deleteProperty)$/;

const falsish = (trap: string, key: unknown) =>
  `'${trap}' on proxy: trap returned falsish for property '${String(key)}'`;

function access(verb: 'read' | 'set', key: string, of: string): string {
  if (isOlderThan(16)) return `Cannot ${verb} property '${key}' of ${of}`;
  return `Cannot ${verb} properties of ${of} (${verb}${verb === 'set' ? 't' : ''}ing '${key}')`;
}

function notIterable(fault: Fault, value: unknown): string {
  const found = fault.values ? undefined : iterated(fault);
  if (found?.how === 'call') return 'Spread syntax requires ...iterable[Symbol.iterator] to be a function';
  if (!found) return `${typeOf(value)} is not iterable (cannot read property Symbol(Symbol.iterator))`;
  const what = found.how === 'await' ? 'async iterable' : 'iterable';
  if (!found.text.endsWith('(...)')) return `${found.text} is not ${what}`;
  return `${found.text.slice(0, -5)} is not a function or its return value is not ${what}`;
}

function notAnObject(fault: Fault): string | undefined {
  const { subject, key, values, name } = fault;
  if (typeof subject === 'string' && key !== undefined && Object.hasOwn(Object(subject), key)) {
    return `Cannot assign to read only property '${String(key)}' of string '${subject}'`;
  }
  if (key !== undefined) return `Cannot create property '${String(key)}' on ${typeof subject} '${brief(subject)}'`;
  if (!values) return undefined;
  if (name === 'Proxy') return 'Cannot create proxy with a non-object as target or handler';
  if (name === 'defineProperty' && Object(values[0]) === values[0]) {
    return `Property description must be an object: ${brief(values[2])}`;
  }
  if (/^(Map|WeakMap|fromEntries)$/.test(name) && Array.isArray(values[0])) {
    return `Iterator value ${brief(values[0].find((entry) => !isObject(entry)))} is not an entry object`;
  }
  if (REFLECTING.test(name) && !isObject(values[0])) return `Reflect.${name} called on non-object`;
  if (name === 'apply') return 'CreateListFromArrayLike called on non-object';
  return /^(defineProperty|defineProperties)$/.test(name) ? `Object.${name} called on non-object` : undefined;
}

function notAFunction(fault: Fault): string | undefined {
  const { callee, name, values, hasSubject, subject } = fault;
  if (callee)
    return `${printExpression(callee.replace(/^new\s+/, ''))} is not a ${/^new\s/.test(callee) ? 'constructor' : 'function'}`;
  if (!hasSubject) return /^for\s*await/.test(fault.statement) ? notIterable(fault, undefined) : undefined;
  if (values && name === 'Promise') return `Promise resolver ${brief(subject)} is not a function`;
  if (/^(sort|toSorted)$/.test(name))
    return `The comparison function must be either a function or undefined: ${brief(subject)}`;
  return `${typeOf(subject, true)} is not a function`;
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
  [
    /^not a constructor$/,
    ({ callee, name }) => `${callee ? printExpression(callee.replace(/^new\s*/, '')) : name} is not a constructor`,
  ],
  [/^value is not iterable$/, (fault) => notIterable(fault, fault.subject)],
  [/^not an? object$/, notAnObject],
  [
    /^cannot convert to object$/,
    (fault) => (!fault.values && destructuring(fault)) || 'Cannot convert undefined or null to object',
  ],
  [/^null or undefined are forbidden$/, ({ name }) => `String.prototype.${name} called on null or undefined`],
  [
    /^'(.*)' is read-only$/s,
    ({ hasSubject, subject }, key) =>
      hasSubject
        ? `Cannot assign to read only property '${key}' of ${typeof subject} '${brief(subject)}'`
        : 'Assignment to constant variable.',
  ],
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
  [/^not a prototype$/, (fault) => `Object prototype may only be an Object or null: ${brief(first(fault))}`],
  [/^circular prototype chain$/, 'Cyclic __proto__ value'],
  [
    /^class constructors must be invoked with 'new'$/,
    ({ name }) => `Class constructor ${name} cannot be invoked without 'new'`,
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
    'Cannot read private member $1 from an object whose class did not declare it',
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
    ({ values }, letter) =>
      `${letter.toUpperCase()}etter must be a function: ${brief(Object.getOwnPropertyDescriptor(values?.[2] ?? {}, `${letter}et`)?.value)}`,
  ],
  [/^invalid target$/, ({ name }) => (name === 'WeakRef' ? 'WeakRef: invalid target' : undefined)],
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
  [/^BigInt division by zero$/, 'Division by zero'],
  [/^empty array$/, 'Reduce of empty array with no initial value'],
  [/^invalid array length$/, 'Invalid array length'],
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
    /^(\w+) object expected$/,
    ({ name, subject }, owner) =>
      `Method ${name.replace(/^(get )?/, `$1${owner}.prototype.`)} called on incompatible receiver ${brief(subject)}`,
  ],
  [/^circular reference$/, (fault) => wordCircularJson(first(fault))],
  [/^redeclaration of '(.*)'$/, "Identifier '$1' has already been declared"],
  [
    /^Could not find export '(.*)' in module '(.*)'$/,
    "The requested module '$2' does not provide an export named '$1'",
  ],
];

/** The parameters come from `word_error` in engine/js/quickjs/errors.inc, and the last two from the probe. */
export function word(
  message: string,
  blamed: [unknown] | undefined,
  key: PropertyKey | undefined,
  running: ((...values: unknown[]) => unknown) | undefined,
  values: unknown[] | undefined,
  callee: string,
  statement: string,
): string | undefined {
  const name = String(running && Object.getOwnPropertyDescriptor(running, 'name')?.value);
  const fault = { subject: blamed?.[0], hasSubject: Boolean(blamed), key, running, name, values, callee, statement };
  for (const [pattern, wording] of WORDINGS) {
    const match = pattern.exec(message);
    if (match) return typeof wording === 'string' ? expand(wording, match) : wording(fault, ...match.slice(1));
  }
  const text = values?.[0];
  if (name === 'parse' && !isObject(text)) return wordJsonSyntax(String(text), isOlderThan(20));
  if (name === 'parse' && message.endsWith("'object'")) return wordJsonSyntax('[object Object]', isOlderThan(20));
  if (name === 'RegExp' && typeof text === 'string') return wordRegExp(message, text, values?.[1]);
  return values && name !== 'Function' && name !== 'eval' ? undefined : wordSyntaxError(message);
}

const isObject = (value: unknown) => Object(value) === value;
const expand = (wording: string, match: string[]) => wording.replace(/\$(\d)/g, (_, index) => match[index] ?? '');
