import { HTTPParser } from 'http-parser-js';
import { answerRequest } from '../../web/routes.ts';
import { host } from '../core/host.ts';
import { load } from '../core/libraries.ts';
import type { Socket } from '../net/socket.ts';
import { createParser } from './incoming.ts';

const { Buffer } = load('node-buffer');
const { End, Socket: NetSocket } = load('node-net');

/** A connection to a server outside the process, which answers one request from the run's routes. */
export function connectOutside(origin: string, callback: unknown): Socket {
  const [near, far] = [new End(0), new End(80)];
  near.pairWith(far);
  const socket = new NetSocket();
  socket._open(near, '203.0.113.1');
  socket.read(0);

  const parse = createParser('REQUEST');
  const request = { url: origin, method: 'GET', body: '' };
  let waiting = 0;
  far.onChange = () => {
    if (near.closed) host.cancel(waiting);
    for (const part of far.inbox.length > 0 ? parse(Buffer.concat(far.inbox.splice(0))) : []) {
      if ('head' in part)
        Object.assign(request, { url: origin + part.head.url, method: HTTPParser.methods[part.head.method] });
      if ('body' in part) request.body += part.body;
      if ('complete' in part) answer();
    }
  };

  function answer(): void {
    const { status, statusText, headers, body, latency, fail, route } = answerRequest(host.settings().routes, request);
    const fields = { ...headers, 'content-length': Buffer.byteLength(body), connection: 'close' };
    const head = Object.entries(fields).map(([name, value]) => `${name}: ${value}\r\n`);
    // The socket then becomes readable, and the next poll delivers the response.
    const run = () => {
      if (!fail) far.send(Buffer.from(`HTTP/1.1 ${status} ${statusText}\r\n${head.join('')}\r\n${body}`));
      far.close(fail);
    };
    waiting = host.request({ kind: 'http', detail: request.url, callback, run }, latency);
    if (route === undefined) host.note('simulated-response', 0, request.url);
  }
  return socket;
}
