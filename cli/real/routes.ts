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

/** The page's probe sends a request for another server to ours, with the whole URL as the path. */
export const originalUrl = (path: string, origin: string) =>
  /^\/(https?:)?\/\//i.test(path) ? path.slice(1).replace(/^\/\//, 'https://') : origin + path;
