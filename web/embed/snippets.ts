import { escape as escapeHtml } from 'html-escaper';
import type { Snippet } from '../client/session.ts';
import { encodeLink } from '../share/link.ts';
import type { Attributes } from './attributes.ts';

/** A blank line would end the tag in Markdown, so a value is kept to one line. */
const quoted = (value: string) => {
  const text = escapeHtml(value).replaceAll('\n', '&#10;');
  return value.includes('"') ? `'${text.replaceAll('&quot;', '"')}'` : `"${text.replaceAll('&#39;', "'")}"`;
};

const tag = (name: string, attributes: Record<string, string>) =>
  `<${[name, ...Object.entries(attributes).map(([key, value]) => (value ? `${key}=${quoted(value)}` : key))].join(' ')}>`;

/** The element's markup, with the blank lines that let it be pasted into Markdown as well as HTML. */
export function elementCode(site: string, source: string, attributes: Attributes): string {
  const script = `${tag('script', { type: 'module', src: new URL('embed.js', site).href })}</script>`;
  const code = source.trimEnd().replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return [script, tag('loop-scope', attributes), `<pre><code>${code}</code></pre>`, '</loop-scope>'].join('\n\n');
}

/** `attributes` are those that say how it is shown; the snippet's own settings travel in the fragment. */
export async function frameUrl(site: string, snippet: Snippet, attributes: Attributes): Promise<string> {
  const url = new URL('embed.html', site);
  url.search = String(new URLSearchParams(attributes));
  url.hash = await encodeLink(snippet);
  return url.href;
}

export const frameCode = (src: string, title: string, height: number) =>
  `${tag('iframe', { src, title, width: '100%', height: String(height), loading: 'lazy', frameborder: '0' })}</iframe>`;
