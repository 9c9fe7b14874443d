import STATUS_CODES from 'builtin-status-codes';
import { HTTPParser } from 'http-parser-js';
import type { Callback } from '../core/host.ts';
import { load } from '../core/libraries.ts';
import { Agent, ClientRequest, globalAgent, type RequestOptions } from './client.ts';
import { IncomingMessage } from './incoming.ts';
import { OutgoingMessage } from './outgoing.ts';
import { Server, ServerResponse } from './server.ts';

const core = load('node-core');

function optionsOfUrl(given: string | URL): Partial<RequestOptions> {
  const { protocol, hostname, port, pathname, search } = new (load('web-url').URL)(given);
  return { protocol, hostname, port, path: pathname + search };
}

function client(protocol: string) {
  function request(...values: unknown[]): ClientRequest {
    const [first] = values;
    const isUrl = typeof first === 'string' || 'searchParams' in Object(first);
    const given = values.slice(isUrl ? 1 : 0).find((value) => typeof value === 'object');
    const options = { protocol, ...(isUrl && optionsOfUrl(first as string)), ...given };
    if (options.protocol !== protocol) {
      const message = `Protocol "${options.protocol}" not supported. Expected "${protocol}"`;
      throw core.codedError('ERR_INVALID_PROTOCOL', message, TypeError);
    }
    return new ClientRequest(
      options,
      values.find((value): value is Callback => typeof value === 'function'),
    );
  }
  return {
    Agent: core.newIsOptional(Agent),
    globalAgent,
    request,
    get: (...values: unknown[]) => request(...values).end(),
  };
}

export const http = core.fit('http', {
  ...client('http:'),
  METHODS: [...HTTPParser.methods].sort(),
  STATUS_CODES,
  ClientRequest,
  IncomingMessage,
  OutgoingMessage,
  Server: core.newIsOptional(Server),
  ServerResponse,
  createServer: (...values: unknown[]) => new Server(...values),
});

export const https = core.fit('https', client('https:'));
