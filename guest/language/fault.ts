/** What is known of an error being thrown, and V8's ways of naming values and expressions. */
import { engine } from '../console/engine.ts';
import { library } from '../runtime.ts';
import type { Use } from './errors-source.library.ts';

export interface Fault {
  /** The value at fault, if `hasSubject`, and the property concerned. */
  subject: unknown;
  hasSubject: boolean;
  key: PropertyKey | undefined;
  /** The innermost function, and if it is native, its arguments. */
  running: unknown;
  name: string;
  values: unknown[] | undefined;
  /** The source of what is being called, or nothing. */
  callee: string;
  /** If code is taking a value apart: how, how many such uses come first, and its statement, unless it is a parameter. */
  place: [kind: Use['kind'], earlier: number, statement?: string] | undefined;
}

/** Runs none of the snippet's code. */
export function brief(value: unknown): string {
  if (typeof value === 'function') return Function.prototype.toString.call(value);
  if (typeof value !== 'object' || value === null) return String(value);
  const kind = engine.classOf(value);
  if (kind === 'Array' || kind === 'String') return `[object ${kind}]`;
  if (kind === 'Proxy') return brief(engine.slotsOf(value)[0]);
  const prototype = Object.getPrototypeOf(value);
  if (!prototype) return '[object Object]';
  return `#<${Object.getOwnPropertyDescriptor(prototype, 'constructor')?.value?.name || 'Object'}>`;
}

/** As in `number 5` and `string "a"`. */
export function typeOf(value: unknown): string {
  if (typeof value === 'string') return `string "${value}"`;
  if (value === null || typeof value === 'number' || typeof value === 'boolean') return `${typeof value} ${value}`;
  return typeof value;
}

export const reader = () => library<typeof import('./errors-source.library.ts')>('errors-source');

/** What the snippet is calling, as V8 names it. */
export function calleeOf({ callee }: Fault): { name: string; isNew: boolean } {
  const [, keyword, name] = /^(new\s+)?((?!super\b)[\w$]+(?:\.[\w$]+)*)$/.exec(callee) ?? [];
  return name ? { name, isNew: Boolean(keyword) } : reader().readCallee(callee);
}

const usesBySource = new Map<string, Use[]>();

/** The pattern, spread or loop that has failed, if one has. */
export function failedUse({ place, running }: Fault): Use | undefined {
  if (!place) return undefined;
  const [kind, earlier, statement] = place;
  const source = statement ?? brief(running);
  const uses =
    usesBySource.get(source) ?? reader()[statement === undefined ? 'usesInParameters' : 'usesInStatement'](source);
  usesBySource.set(source, uses);
  return uses.filter((use) => use.kind === kind)[earlier];
}

const OWNERS = 'Reflect Object Promise Symbol Array Function Number String Boolean BigInt Date Error'.split(' ');
export const ownValue = (owner: unknown, key: string) => Object.getOwnPropertyDescriptor(Object(owner), key)?.value;

/** The built-in that is running, such as `Reflect.get` or `Array.prototype.map`; else only its name. */
export function pathOf({ running, name }: Fault): string {
  for (const owner of OWNERS) {
    const type = ownValue(engine.global, owner);
    if (ownValue(type, name) === running) return `${owner}.${name}`;
    if (ownValue(ownValue(type, 'prototype'), name) === running) return `${owner}.prototype.${name}`;
  }
  return name;
}
