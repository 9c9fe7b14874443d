import { host, isNode } from './host.ts';

/**
 * Members of an interface, keyed by the initials of the browsers that have them. A method ends in `()`, and a static
 * one starts with `.`. tests/browser/record-surface.ts writes these lists.
 */
export type Members = Record<string, string>;
export type Surface = Record<string, Members>;

const initials = isNode ? 'cfw' : host.id.charAt(0);

/** Separated, and enclosed, by spaces. */
export function realMembers(members: Members = {}): string {
  const groups = Object.entries(members).filter(([browsers]) => browsers.includes(initials));
  return ` ${groups.map(([, names]) => names).join(' ')} `;
}

/** Makes any use of a member end the run with its name. A method can still be tested for. */
export function markUnsupported(target: object, name: string, api: string, isMethod: boolean): void {
  const stop = () => host.unsupported(api);
  Object.defineProperty(target, name, {
    ...(isMethod ? { value: stop, writable: true } : { get: stop, set: stop }),
    configurable: true,
  });
}

/** Marks each member that the real interface has and `target` lacks. */
export function markMissing(target: object, owner: string, members: Members | undefined): void {
  for (const member of realMembers(members).split(' ')) {
    const isMethod = member.endsWith(')');
    const isStatic = member.startsWith('.');
    const name = member.slice(isStatic ? 1 : 0, isMethod ? -2 : undefined);
    const holder = isStatic ? target.constructor : target;
    if (name && !(name in holder)) markUnsupported(holder, name, `${owner}.${name}`, isMethod);
  }
}

/** Gives classes their real names, and marks what they do not model. */
export function publish(surface: Surface, classes: Record<string, { prototype: object }>): void {
  for (const [name, type] of Object.entries(classes)) {
    Object.defineProperty(type, 'name', { value: name });
    Object.defineProperty(type.prototype, Symbol.toStringTag, { value: name, configurable: true });
    markMissing(type.prototype, name, surface[name]);
  }
}

/** Node prints what these hold, where a browser's console has its own view. */
export function printAs<T extends object>(
  type: { name: string; prototype: T },
  fieldsOf: (self: T) => object,
  label?: string,
): void {
  Object.defineProperty(type.prototype, Symbol.for('nodejs.util.inspect.custom'), {
    value(this: T, _depth: number, options: object, inspect: (value: unknown, options: object) => string) {
      return (label ?? `${this.constructor.name} `) + inspect(fieldsOf(this), options);
    },
  });
}
