import { ATTRIBUTES } from '../web/embed/attributes.ts';

export const TAG = 'loop-scope';

export interface PluginOptions {
  /** The URL of embed.js. If given, a document with a marked fence gets the script tag too. */
  script?: string;
}

export interface Fence {
  /** For the element. A flag has an empty value. */
  attributes: Record<string, string>;
  /** Words after the marker that the element has no use for. They may be meant for a highlighter. */
  ignored: string[];
}

const WORD = /([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|[“‘]([^”’]*)[”’]|(\S*)))?/g;

/** Reads an info string such as `js loopscope host=node panels="stack console"`. An unmarked one gives nothing. */
export function readFence(info: string): Fence | undefined {
  const words = [...info.matchAll(WORD)].map(([, name = '', ...values]) => ({
    name: name.toLowerCase(),
    value: values.join(''),
  }));
  const marker = words.findIndex(({ name }) => name === 'loopscope');
  if (marker < 0) return undefined;
  const fence: Fence = { attributes: {}, ignored: [] };
  for (const { name, value } of words.slice(marker + 1)) {
    // Only the element's own, as an `onclick` would let Markdown run script in the page.
    if ((ATTRIBUTES as readonly string[]).includes(name)) fence.attributes[name] = value;
    else fence.ignored.push(name);
  }
  return fence;
}
