import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { answerRequest } from '../../guest/web/routes.ts';
import type { RealProgram } from './runtime.ts';

/** Answers as the model's stand-in server does. `url` is what the program asked for. */
export async function answerRoute(
  { routes = {} }: RealProgram,
  url: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  try {
    const { status, headers, body, latency, fail } = answerRequest(routes, {
      url,
      method: request.method,
      body: await text(request),
    });
    const { least, most } = latency;
    if (most > 0) await sleep(least + Math.random() * (most - least), undefined, { ref: false });
    if (fail) return void response.destroy();
    response.statusCode = status;
    response.setHeaders(new Map(Object.entries({ 'cache-control': 'no-store', ...headers }))).end(body);
  } catch {
    // The program gave up on the request, or the route's headers can't be sent.
    response.destroy();
  }
}

/** Runs in the browser: sends its requests for other servers to `origin`, adding no task or microtask. */
export function redirectRequests(origin: string): void {
  const local = (url: unknown) =>
    /^(https?:)?\/\//i.test(`${url}`) && !`${url}`.startsWith(`${origin}/`) ? `${origin}/${url}` : url;
  const wrap = (owner: object, name: string, index: number) => {
    const original = Reflect.get(owner, name);
    const mapped = (args: unknown[]) => args.map((arg, at) => (at === index ? local(arg) : arg));
    const wrapper = new Proxy(original, {
      apply: (target, self, args) => Reflect.apply(target, self, mapped(args)),
      construct: (target, args, kind) => Reflect.construct(target, mapped(args), kind),
    });
    Reflect.set(owner, name, wrapper);
  };
  wrap(globalThis, 'fetch', 0);
  wrap(globalThis, 'Request', 0);
  wrap(XMLHttpRequest.prototype, 'open', 1);
}

/** Undoes `redirectRequests` for the path that arrives. */
export const originalUrl = (path: string, origin: string) =>
  /^\/(https?:)?\/\//i.test(path) ? path.slice(1).replace(/^\/\//, 'https://') : origin + path;
