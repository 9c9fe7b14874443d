import { ownHost } from '../../client/own-host.ts';
import { absolute, afterLatency, answerOf, bodyUrl, latencyOf } from './server.ts';

const nativeFetch = fetch.bind(window);

function standIn(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  let request: Request;
  try {
    request = new Request(input instanceof Request ? input : absolute(input), init);
  } catch (error) {
    return Promise.reject(error);
  }
  const { url, method, signal } = request;
  if (signal.aborted || url.startsWith('data:')) return nativeFetch(request);
  const answer = answerOf({ url, method, body: typeof init?.body === 'string' ? init.body : undefined });
  const { status, statusText } = answer;
  const facts = { url, status, statusText, ok: status >= 200 && status < 300, headers: new Headers(answer.headers) };
  const dress = (response: Response): Response => {
    const clone = response.clone.bind(response);
    for (const [name, value] of Object.entries({ ...facts, clone: () => dress(clone()) })) {
      Object.defineProperty(response, name, { value });
    }
    return response;
  };
  return new Promise((resolve, reject) => {
    const cancel = afterLatency(latencyOf(answer), () =>
      nativeFetch(bodyUrl(answer), { signal }).then((response) => resolve(dress(response)), reject),
    );
    // The snippet's own signal, as that of the request hears of an abort only afterwards.
    (init?.signal ?? signal).addEventListener('abort', () => {
      cancel();
      // WebKit alone rejects in a later task.
      if (ownHost() === 'webkit') afterLatency(0, () => reject(signal.reason));
      else reject(signal.reason);
    });
  });
}

export function replaceFetch() {
  window.fetch = standIn;
  window.Request = new Proxy(Request, {
    construct: (kind, [input, init]) => new kind(input instanceof kind ? input : absolute(input), init),
  });
}
