// A guest library is a file named NAME.library.ts. It runs inside the simulated realm, with its frames hidden.
// The build wraps it in a function that takes these two.
declare const __bindings: () => unknown;
declare const __library: (name: string) => unknown;

/** The native functions that the host offers to this library. Call it once, at the top of a module. */
export const bindings = <T>() => __bindings() as T;

/** Another library's exports, loaded on first use. Importing its files instead would bundle a second copy. */
export const library = <T>(name: string) => __library(name) as T;
