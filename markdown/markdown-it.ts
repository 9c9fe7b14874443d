import type { MarkdownIt, Token } from 'markdown-it';
import { type Fence, type PluginOptions, readFence, TAG } from './fence.ts';

export type { PluginOptions };

export const fenceOf = (md: MarkdownIt, { type, info }: Token): Fence | undefined =>
  type === 'fence' ? readFence(md.utils.unescapeAll(info)) : undefined;

/** Wraps each fence marked `loopscope` in `<loop-scope>`. The code block stays, so highlighters still see it. */
export default function markdownItLoopscope(md: MarkdownIt, { script }: PluginOptions = {}): void {
  // Tokens around the fence, unlike a fence renderer, survive other plugins that replace that renderer.
  md.core.ruler.push('loopscope', (state) => {
    const element = (tag: string, attributes: Record<string, string>, children: Token[]) => [
      Object.assign(new state.Token('loopscope_open', tag, 1), { attrs: Object.entries(attributes) }),
      ...children,
      Object.assign(new state.Token('loopscope_close', tag, -1), { block: true }),
    ];
    const before = state.tokens.length;
    state.tokens = state.tokens.flatMap((token) => {
      const fence = fenceOf(md, token);
      return fence ? element(TAG, fence.attributes, [token]) : [token];
    });
    if (script && state.tokens.length > before)
      state.tokens.push(...element('script', { type: 'module', src: script }, []));
  });
}
