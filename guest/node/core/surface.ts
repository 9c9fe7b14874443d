import { host } from './host.ts';
import recorded from './surface.json';

type Subject = keyof typeof recorded;

/** A subject's members in this version, and in the others. `()` marks a function and `{}` an object. */
function membersOf(subject: Subject): { present: string[]; elsewhere: string[] } {
  const members = { present: [] as string[], elsewhere: [] as string[] };
  for (const [versions, names] of Object.entries(recorded[subject])) {
    members[(Number(versions) >> host.row) & 1 ? 'present' : 'elsewhere'].push(...names.split(' '));
  }
  return members;
}

export const { present: builtinModules, elsewhere: modulesOfOtherVersions } = membersOf('modules');

const nameOf = (member: string) => (member.endsWith(')') || member.endsWith('}') ? member.slice(0, -2) : member);

/** A value that can be imported and passed around, but ends the run when it is used. */
export function placeholder(api: string, target: object = {}): object {
  const refuse = () => host.unsupported(api);
  Reflect.set(target, Symbol.for('nodejs.util.inspect.custom'), refuse);
  return new Proxy(target, {
    get: refuse,
    set: refuse,
    has: refuse,
    ownKeys: refuse,
    apply: refuse,
    construct: refuse,
  });
}

/** For what is also a stream in Node. */
export function refuseStreaming(prototype: object, what: string): void {
  for (const name of ['on', 'write', 'end', 'pipe']) {
    Reflect.set(prototype, name, () => host.unsupported(`${what} as a stream`));
  }
}

/** Node's older classes are plain functions, which work without `new` too. */
export const newIsOptional = <Class extends new (...values: never[]) => object>(given: Class): Class =>
  new Proxy(given, {
    apply: (_, self, values) =>
      self instanceof given ? host.unsupported(`inheriting by ${given.name}.call`) : Reflect.construct(given, values),
  });

/**
 * Gives an object the members that the real one has in this version: what the version lacks is removed, and what the
 * model lacks ends the run, by name, when it is used.
 */
export function fit<Target extends object>(subject: Subject, target: Target): Target {
  const { present, elsewhere } = membersOf(subject);
  const kept = new Set(present.map(nameOf));
  for (const name of elsewhere.map(nameOf)) if (!kept.has(name)) Reflect.deleteProperty(target, name);

  const isModule = !/[.A-Z]/.test(subject);
  for (const member of present) {
    const name = nameOf(member);
    const own = Object.getOwnPropertyDescriptor(target, name)?.value;
    // The bundler numbers names that occur twice, and snippets print them.
    if (typeof own === 'function' && String(own.name).replace(/\d$/, '') === name)
      Object.defineProperty(own, 'name', { value: name });
    if (name in target) continue;
    const api = `${subject}.${name}`;
    function refuse(): never {
      return host.unsupported(api);
    }
    const define = (owner: object, value: unknown) =>
      Object.defineProperty(owner, name, { value, writable: true, enumerable: true, configurable: true });
    if (member.endsWith(')')) define(target, Object.defineProperty(refuse, 'name', { value: name }));
    else if (isModule) define(target, placeholder(api));
    else {
      Object.defineProperty(target, name, {
        get: refuse,
        set(this: object, value: unknown) {
          define(this, value);
        },
        configurable: true,
      });
    }
  }
  return target;
}
