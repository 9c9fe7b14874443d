import { readFileSync } from 'node:fs';

/** Starts a module that has not been split. */
export async function startWhole(file: string) {
  // Its glue exists only once the engine has been built.
  const { Instance } = await import('../wasm-bindings/instance.ts');
  return Instance.create(new WebAssembly.Module(readFileSync(file)));
}

/** The hosts and defaults never change, so the build asks for them once and spares every start the work. */
export async function describeEngine(file: string) {
  const { core } = await startWhole(file);
  return { hosts: core.hosts(), ...core.defaults() };
}

export type Description = Awaited<ReturnType<typeof describeEngine>>;
