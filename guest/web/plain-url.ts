const ORIGIN = /^https?:\/\/([a-z\d-]+\.)*[a-z][a-z\d-]*(:[1-9]\d{3})?(?=[/?]|$)/;
/** No dot segment, no second slash, and no character that would be escaped. */
const REST = /^(\/[\w~-][\w.~-]*)*\/?(\?[\w.~=&,+%:/-]*)?$/;

/**
 * The absolute form of a URL that needs no normalising, and otherwise undefined. Most requests name such a one, and
 * starting the URL parser takes several times as long as the rest of their run. `root` is an origin and a slash.
 */
export function plainUrl(url: string, root?: string): string | undefined {
  const origin = ORIGIN.exec(url)?.[0];
  if (origin?.includes('xn--')) return undefined;
  const start = origin ?? root?.slice(0, -1);
  const given = url.slice(origin?.length);
  const rest = given.startsWith('/') ? given : `/${given}`;
  return start && REST.test(rest) ? start + rest : undefined;
}
