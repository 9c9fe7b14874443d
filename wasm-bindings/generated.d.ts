// The build writes these into wasm-bindings/generated.

declare module '*/generated/engine.js' {
  export default function instantiate(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): unknown;
  }): Promise<import('./native.ts').NativeModule>;
}

declare module '*/generated/assets.js' {
  export const wasm: URL;
  export const rest: URL;
  export const deep: URL;
  export const libraries: Record<string, URL>;
}

declare module '*/generated/description.js' {
  type Core = import('./native.ts').NativeCore;
  const description: { hosts: ReturnType<Core['hosts']> } & ReturnType<Core['defaults']>;
  export default description;
}
