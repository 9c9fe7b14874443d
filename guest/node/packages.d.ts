// Types for the packages, and files of packages, that come without.
declare module 'builtin-status-codes' {
  const texts: Record<number, string>;
  export default texts;
}
declare module 'readable-stream/lib/stream.js' {
  const stream: typeof import('node:stream');
  export default stream;
}
declare module 'readable-stream-3' {
  const stream: typeof import('node:stream');
  export default stream;
}
declare module 'assert/build/internal/util/comparisons.js' {
  export function isDeepStrictEqual(a: unknown, b: unknown): boolean;
}
declare module 'url/' {
  export { format, parse, resolve } from 'node:url';
}
