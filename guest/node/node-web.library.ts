/** How Node schedules the web APIs that it shares with browsers: the rest of guest/web/host.ts, and `fetch`. */
import type { Steps, WebHost } from '../web/host.ts';
import { host } from './core/host.ts';
import { load } from './core/libraries.ts';
import { version } from './core/version.ts';
import type { IncomingMessage } from './http/incoming.ts';
import { isForOwnServer } from './http/own-server.ts';

export const abortAfter: WebHost['abortAfter'] = (milliseconds, steps) =>
  void host.setTimer(steps, milliseconds, { kind: 'abort-timeout' }).unref();

export const request: WebHost['request'] = (kind, url, latency, simulated, steps) => {
  const item = host.request({ kind, detail: url, run: steps }, latency);
  if (simulated) host.note('simulated-response', 0, url);
  return item;
};

export const rejectAborted: WebHost['rejectAborted'] = (steps) => steps();

/** Node rethrows a listener's error on a tick. */
export function reportListenerError(error: unknown): void {
  host.nextTick(function rethrow() {
    throw error;
  });
}

const FROM_TEXT = 0;
const FROM_BLOB = -1;
/** The readers of bodies that are still on their way from the snippet's own server. Their ids count down. */
const arriving = new Map<number, Steps[]>();
let lastOwnBody = FROM_BLOB;

function afterJobs(count: number, steps: Steps): void {
  if (count === 0) steps();
  else host.queueJob(() => afterJobs(count - 1, steps));
}

export const readBody: WebHost['readBody'] = (source, steps) => {
  if (source === FROM_TEXT) afterJobs(version.textBodyJobs, steps);
  else if (source === FROM_BLOB) afterJobs(version.blobJobs, steps);
  else if (arriving.has(source)) arriving.get(source)?.push(steps);
  else host.nextTick(steps);
  return undefined;
};

let agent: object | undefined;

function fetchFromOwnServer(sent: Request): Promise<Response> {
  const web = load('web-fetch');
  const { http } = load('node-http');
  const { Buffer, toBuffer } = load('node-buffer');
  agent ??= new http.Agent({ keepAlive: true });
  return new Promise((resolve, reject) => {
    const { method, signal, url } = sent;
    const headers = { accept: '*/*', 'user-agent': 'node', ...Object.fromEntries(sent.headers) };
    const call = http.request(url, { method, headers, agent }, (message: IncomingMessage) => {
      const { statusCode: status, statusMessage: statusText, headers } = message;
      if (headers.location && /^30[12378]$/.test(`${status}`)) host.unsupported('fetch following a redirect');
      const id = --lastOwnBody;
      const response = web.responseFor(url, { status, statusText, headers, body: '' } as never, id, signal as never);
      const chunks: Buffer[] = [];
      const body = web.bodyOf(response);
      const finish = (content: PropertyDescriptor) => {
        Object.defineProperty(body, 'content', content);
        Reflect.deleteProperty(response, 'clone');
        const readers = arriving.get(id) ?? [];
        arriving.delete(id);
        for (const steps of readers) steps();
      };
      arriving.set(id, []);
      Object.defineProperty(response, 'clone', {
        value: () => host.unsupported('cloning a response whose body is still arriving'),
        configurable: true,
      });
      message.on('data', (chunk) => chunks.push(chunk));
      message.on('end', () => finish({ value: Uint8Array.from(Buffer.concat(chunks)) }));
      message.on('error', () => {
        const get = () => {
          throw signal.aborted ? signal.reason : new TypeError('terminated');
        };
        finish({ get });
      });
      resolve(response as unknown as Response);
    });
    call.on('error', (cause) => reject(new TypeError('fetch failed', { cause })));
    signal.addEventListener('abort', () => {
      reject(signal.reason);
      call.destroy();
    });
    const { content } = web.bodyOf(sent as never);
    call.end(content === null ? undefined : toBuffer(content, 'body'));
  });
}

export function fetch(input: unknown, init?: RequestInit): Promise<unknown> {
  const web = load('web-fetch');
  const url = web.absoluteUrl(Object(input).url ?? input) ?? '';
  if (!isForOwnServer(url) || init?.signal?.aborted) return web.fetch(input, init as never);
  try {
    return fetchFromOwnServer(new web.Request(input, init as never) as unknown as Request);
  } catch (error) {
    return Promise.reject(error);
  }
}
