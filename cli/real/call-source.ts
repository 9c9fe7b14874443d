function literal(value: unknown): string {
  if (typeof value === 'function' || value === undefined) return `${value}`;
  return `JSON.parse(${JSON.stringify(JSON.stringify(value)).replaceAll('<', '\\u003c')})`;
}

/**
 * An expression that calls a self-contained function in another realm, with data or more such functions.
 * It is safe inside a `<script>`.
 */
export function callSource<Args extends unknown[]>(fn: (...args: Args) => unknown, ...args: Args): string {
  // tsx wraps inner functions in calls to its own `__name`.
  return `((__name) => (${fn})(${args.map(literal)}))((fn) => fn)`;
}
