import { bindings } from '../runtime.ts';

const unsupported = bindings<(api: string) => never>();

/** For a global of the language that is not modelled: it can be tested for, and any use ends the run. */
export function standInFor(name: string): object {
  const refuse = () => unsupported(name);
  const isNamespace = name === 'Temporal' || name === 'WebAssembly';
  const target = isNamespace ? {} : class {};
  // Node prints a proxy's target.
  Reflect.set(target, Symbol.for('nodejs.util.inspect.custom'), refuse);
  return new Proxy(target, { get: refuse, has: refuse, ownKeys: refuse, apply: refuse, construct: refuse });
}
