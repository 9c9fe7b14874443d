import type { Root, RootContent } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import { type PluginOptions, readFence, TAG } from './fence.ts';

export type { PluginOptions };

/** A node that remark-rehype and MDX turn into this element, with no need to allow raw HTML. */
const element = (hName: string, hProperties: Record<string, string | true>, children: RootContent[]) =>
  ({ type: 'loopscope', data: { hName, hProperties }, children }) as unknown as RootContent;

/** Wraps each fence marked `loopscope` in `<loop-scope>`. The code block stays, so highlighters still see it. */
export default function remarkLoopscope({ script }: PluginOptions = {}): (tree: Root) => void {
  return (tree) => {
    let used = false;
    visit(tree, 'code', (code, index, parent) => {
      const fence = readFence(`${code.lang ?? ''} ${code.meta ?? ''}`);
      if (!fence || !parent || index === undefined) return;
      used = true;
      // An empty value would turn off a flag that HTML knows, such as `autoplay`.
      const properties = Object.entries(fence.attributes).map(([name, value]) => [name, value || true]);
      parent.children[index] = element(TAG, Object.fromEntries(properties), [code]);
      return SKIP;
    });
    if (used && script) tree.children.push(element('script', { type: 'module', src: script }, []));
  };
}
