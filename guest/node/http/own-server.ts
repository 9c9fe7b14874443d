import { matchRoute } from '../../web/routes.ts';
import { host } from '../core/host.ts';
import { load } from '../core/libraries.ts';

/** A local URL is the snippet's own to serve, unless nothing listens there and a route stands in for another program. */
export function isForOwnServer(url: string): boolean {
  const local = /^http:\/\/(?:localhost|127(?:\.\d+){3}|\[?::1?\]?|0\.0\.0\.0)(?::(\d+))?\//i.exec(url);
  if (!local) return false;
  return (
    load('node-net').listeners.has(Number(local[1] ?? 80)) || (matchRoute(host.settings().routes, url) ?? '*') === '*'
  );
}
