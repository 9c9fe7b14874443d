/** An expression that calls a self-contained function in another realm. It is safe inside a `<script>`. */
export function callSource<Args extends unknown[]>(fn: (...args: Args) => unknown, ...args: Args): string {
  const json = JSON.stringify(args).replaceAll('<', '\\u003c');
  // tsx wraps inner functions in calls to its own `__name`.
  return `((__name) => (${fn}))((fn) => fn)(...JSON.parse(${JSON.stringify(json)}))`;
}
