import { LINK_VERSION, type Shared } from './link.ts';
import { isShared } from './schema.ts';

export const MAX_LINK_BYTES = 4 * 2 ** 20;

export type LinkProblem = 'damaged' | 'newer' | 'tooLarge';

/** Reads a URL fragment, with or without its `#`. One that is not a Loopscope link gives `undefined`. */
export async function decodeLink(fragment: string): Promise<{ shared: Shared } | { problem: LinkProblem } | undefined> {
  const [, version, rest = ''] = /^#?v(\d+)(?:\.|$)(.*)/s.exec(fragment) ?? [];
  if (!version) return undefined;
  if (Number(version) > LINK_VERSION) return { problem: 'newer' };
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MAX_LINK_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    // Mail wraps long links, and a sentence's punctuation often sticks to their end.
    const payload =
      decodeURIComponent(rest)
        .replace(/\s/g, '')
        .match(/^[\w-]*/)?.[0] ?? '';
    const bytes = Uint8Array.from(atob(payload.replaceAll('-', '+').replaceAll('_', '/')), (char) =>
      char.charCodeAt(0),
    );
    const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(bounded);
    const shared: unknown = await new Response(json).json();
    return isShared(shared) ? { shared } : { problem: 'damaged' };
  } catch {
    return { problem: size > MAX_LINK_BYTES ? 'tooLarge' : 'damaged' };
  }
}
