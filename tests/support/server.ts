import sirv from 'sirv';
import { type Listening, listen } from '../../cli/listen.ts';

export interface SiteOptions {
  /** HTML by path, served in front of the folder. */
  pages?: Record<string, string>;
  /** Sent with every response. */
  headers?: Record<string, string>;
  /** The sub-path that the folder is served under, such as `/blog`. */
  base?: string;
}

/** Serves a folder on a free loopback port, which makes it an origin of its own. `requests` lists the URLs asked for. */
export async function serveFolder(
  folder: string,
  { pages = {}, headers = {}, base = '' }: SiteOptions = {},
): Promise<Listening & { requests: string[] }> {
  const files = sirv(folder, { dev: true });
  const requests: string[] = [];
  const site = await listen((request, response) => {
    const url = request.url ?? '';
    requests.push(url);
    response.setHeaders(new Map(Object.entries(headers)));
    const page = pages[url.replace(/\?.*/, '')];
    if (page !== undefined) return void response.setHeader('content-type', 'text/html; charset=utf-8').end(page);
    if (!url.startsWith(`${base}/`)) return void response.writeHead(404).end();
    request.url = url.slice(base.length);
    files(request, response);
  });
  return { ...site, requests };
}
