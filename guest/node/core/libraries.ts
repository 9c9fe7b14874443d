import { library } from '../../runtime.ts';

interface Libraries {
  'console-node': typeof import('../../console/console-node.library.ts');
  'node-assert': typeof import('../node-assert.library.ts');
  'node-buffer': typeof import('../node-buffer.library.ts');
  'node-cipher': typeof import('../node-cipher.library.ts');
  'node-context': typeof import('../node-context.library.ts');
  'node-core': typeof import('../node-core.library.ts');
  'node-crypto': typeof import('../node-crypto.library.ts');
  'node-events': typeof import('../node-events.library.ts');
  'node-fs': typeof import('../fs/node-fs.library.ts');
  'node-fs-streams': typeof import('../fs/node-fs-streams.library.ts');
  'node-http': typeof import('../http/node-http.library.ts');
  'node-net': typeof import('../net/node-net.library.ts');
  'node-old-url': typeof import('../node-old-url.library.ts');
  'node-ports': typeof import('../node-ports.library.ts');
  'node-process': typeof import('../node-process.library.ts');
  'node-readline': typeof import('../node-readline.library.ts');
  'node-stream': typeof import('../node-stream.library.ts');
  'node-stream-10': typeof import('../node-stream-10.library.ts');
  'node-timers': typeof import('../node-timers.library.ts');
  'node-util': typeof import('../util/node-util.library.ts');
  'node-web': typeof import('../node-web.library.ts');
  'node-zlib': typeof import('../node-zlib.library.ts');
  'web-url': Pick<typeof globalThis, 'URL' | 'URLSearchParams'>;
  'web-clone': Pick<typeof globalThis, 'structuredClone'>;
  'web-encoding': Pick<typeof globalThis, 'TextEncoder' | 'TextDecoder' | 'atob' | 'btoa'>;
  'web-events': Pick<typeof globalThis, 'Event' | 'EventTarget' | 'MessageEvent'>;
  'web-fetch': typeof import('../../web/web-fetch.library.ts');
}

/** Another library's exports, loaded on first use. */
export const load = <Name extends keyof Libraries>(name: Name) => library<Libraries[Name]>(name);
