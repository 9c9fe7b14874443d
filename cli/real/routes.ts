import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Route } from '../../wasm-bindings/index.ts';

type Routes = Record<string, Route>;

/** The route with the longest key that ends the URL, with or without its query. */
function findRoute(routes: Routes, url: string): Route | undefined {
  const forms = [url, url.replace(/\?.*/, '')];
  const key = Object.keys(routes)
    .filter((end) => forms.some((form) => form.endsWith(end)))
    .sort((a, b) => b.length - a.length)[0];
  return routes[key ?? '*'];
}

/** Answers a request for `path`, which is `/https://…` where the program asked another server. */
export async function answerRoute(routes: Routes, path: string, response: ServerResponse): Promise<void> {
  const route = findRoute(routes, path) ?? { status: 404, body: 'not found' };
  const [least, most] = Array.isArray(route.latency) ? route.latency : [route.latency ?? 0, route.latency ?? 0];
  if (most > 0) await sleep(least + Math.random() * (most - least), undefined, { ref: false });
  if (route.fail) return void response.destroy();
  const body = route.body ?? '';
  response.statusCode = route.status ?? 200;
  response.setHeader('content-type', /^\s*[[{]/.test(body) ? 'application/json' : 'text/plain');
  response.setHeader('cache-control', 'no-store');
  for (const [name, value] of Object.entries(route.headers ?? {})) response.setHeader(name, value);
  response.end(body);
}

/** Runs in the real runtime: sends its requests for other servers to `origin`, adding no task or microtask. */
export function redirectRequests(origin: string): void {
  const local = (url: unknown) =>
    /^(https?:)?\/\//i.test(`${url}`) && !`${url}`.startsWith(`${origin}/`) ? `${origin}/${url}` : url;
  const wrap = (owner: object | undefined, name: string, index: number) => {
    const original = owner && Reflect.get(owner, name);
    if (!owner || !original) return;
    const mapped = (args: unknown[]) => args.map((arg, at) => (at === index ? local(arg) : arg));
    const wrapper = new Proxy(original, {
      apply: (target, self, args) => Reflect.apply(target, self, mapped(args)),
      construct: (target, args, kind) => Reflect.construct(target, mapped(args), kind),
    });
    Reflect.set(owner, name, wrapper);
  };
  wrap(globalThis, 'fetch', 0);
  wrap(globalThis, 'Request', 0);
  wrap(globalThis.XMLHttpRequest?.prototype, 'open', 1);
}
