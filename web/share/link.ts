import type { Snippet } from '../client/session.ts';

/** What a link holds. */
export interface Shared extends Snippet {
  concealed?: boolean;
}

export const LINK_VERSION = 1;

/** The URL fragment, without its `#`: the version, a dot, and JSON as zlib in base64url. zlib's checksum reveals damage. */
export async function encodeLink(shared: Shared): Promise<string> {
  const packed = new Blob([JSON.stringify(shared)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `v${LINK_VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}
