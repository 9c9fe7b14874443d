/** What answers a request in place of a server. Needs only the language, so it runs in the engine and in real pages. */
import type { Route } from '../../wasm-bindings/types/options.ts';
import { echoOf, sampleFor } from './samples.ts';

export interface SentRequest {
  /** Absolute. */
  url: string;
  method?: string;
  body?: string;
}

export interface Answer {
  status: number;
  statusText: string;
  /** With lower-case names. */
  headers: Record<string, string>;
  body: string;
  /** Milliseconds. */
  latency: { least: number; usual: number; most: number };
  fail: boolean;
  /** The key of the route that answered. Absent when there was none, and the body is sample JSON. */
  route?: string;
}

export const defaultLatency: [number, number] = [20, 300];

const statusTexts: Record<number, string> = {
  200: 'OK',
  201: 'Created',
  202: 'Accepted',
  204: 'No Content',
  304: 'Not Modified',
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  408: 'Request Timeout',
  409: 'Conflict',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  502: 'Bad Gateway',
  503: 'Service Unavailable',
  504: 'Gateway Timeout',
};

function readable(url: string): string {
  try {
    return decodeURI(url);
  } catch {
    return url;
  }
}

const comparable = (url: string) => readable(url).replace(/^(\.\.?\/)+|\/$/g, '');

/** Whole segments only: `data.json` is not the end of `/metadata.json`. */
function endsWithSegments(url: string, end: string): boolean {
  return url === end || (url.endsWith(end) && (/^[/?]/.test(end) || url.endsWith(`/${end}`)));
}

/** The longest key that is the URL or its end. A key that names the query beats one that does not; `*` comes last. */
export function matchRoute(routes: Record<string, Route>, url: string): string | undefined {
  const keys = Object.keys(routes).sort((a, b) => b.length - a.length);
  for (const form of [url.replace(/#.*/, ''), url.replace(/[?#].*/, '')].map(comparable)) {
    const key = keys.find((key) => endsWithSegments(form, comparable(key)));
    if (key !== undefined) return key;
  }
  return keys.find((key) => key === '*');
}

function contentTypeOf(body: string): string {
  return /^\s*[[{]/.test(body) ? 'application/json' : /^\s*</.test(body) ? 'text/html' : 'text/plain';
}

function sampleRoute({ url, method = 'GET', body = '' }: SentRequest): Route {
  const sample = method === 'GET' || method === 'HEAD' ? sampleFor(url) : echoOf(url, method, body);
  return { status: method === 'POST' ? 201 : 200, body: JSON.stringify(sample) };
}

export function answerRequest(routes: Record<string, Route>, request: SentRequest): Answer {
  const key = matchRoute(routes, request.url);
  const route = (key === undefined ? undefined : routes[key]) ?? sampleRoute(request);
  const { status = 200, body = '', latency = defaultLatency, fail = false } = route;
  const [least, most] = typeof latency === 'number' ? [latency, latency] : latency;
  const headers: Record<string, string> = { 'content-type': contentTypeOf(body) };
  for (const [name, value] of Object.entries(route.headers ?? {})) headers[name.toLowerCase()] = value;
  return {
    status,
    statusText: statusTexts[status] ?? '',
    headers,
    body: request.method === 'HEAD' || [204, 205, 304].includes(status) ? '' : body,
    latency: { least, usual: (least + most) / 2, most },
    fail,
    route: key,
  };
}
