/** An expression that calls a self-contained function in another realm. */
export function callSource<Args extends unknown[]>(fn: (...args: Args) => unknown, ...args: Args): string {
  const literals = args.map((value) => JSON.stringify(value) ?? 'undefined');
  // tsx wraps inner functions in calls to its own `__name`.
  return `((__name) => (${fn})(${literals}))((fn) => fn)`;
}
