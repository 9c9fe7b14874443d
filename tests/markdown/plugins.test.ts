import markdownIt from 'markdown-it';
import rehypeStringify from 'rehype-stringify';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import markdownItLoopscope from '../../markdown/markdown-it.ts';
import remarkLoopscope from '../../markdown/remark.ts';

const renderers = {
  remark: (text, options?) =>
    unified()
      .use(remarkParse)
      .use(remarkLoopscope, options)
      .use(remarkRehype)
      .use(rehypeStringify, { characterReferences: { useNamedReferences: true } })
      .processSync(text)
      .toString(),
  'markdown-it': (text, options?) => markdownIt().use(markdownItLoopscope, options).render(text),
};

const fence = (info, code = 'go()') => `~~~${info}\n${code}\n~~~\n`;
const block = '<pre><code class="language-js">go()</code></pre>';

describe.each(Object.entries(renderers))('%s', (_, renderer) => {
  const render = (...args) => renderer(...args).replace(/\n|=""/g, '');

  test('wraps a marked fence and leaves the rest', () => {
    const text = fence('js loopscope') + fence('js') + fence('js title="a loopscope post"');
    expect(render(text)).toBe(`<loop-scope>${block}</loop-scope>${block}${block}`);
  });

  test('passes attributes however they are quoted', () => {
    expect(render(fence(`js {1} loopscope host=node panels="stack console" theme='dark' lang=“ko” autoplay`))).toBe(
      `<loop-scope host="node" panels="stack console" theme="dark" lang="ko" autoplay>${block}</loop-scope>`,
    );
  });

  test('keeps code and values as text, and lets no other attribute through', () => {
    const html = render(fence(`js loopscope onclick=alert(1) style=x host='" onfocus="x'`, '</code><img>'));
    expect(html).toMatch(/^<loop-scope host="&quot; onfocus=&quot;x"><pre>/);
    expect(html).not.toContain('<img');
  });

  test('finds fences inside lists and quotes', () => {
    expect(render('- > ```js loopscope\n  > go()\n  > ```')).toContain(`<blockquote><loop-scope>${block}</loop-scope>`);
  });

  test('adds the script once, and only where it is needed', () => {
    const options = { script: '/loopscope/embed.js' };
    expect(render(fence('js loopscope').repeat(2), options).match(/<script.*?<\/script>/g)).toEqual([
      '<script type="module" src="/loopscope/embed.js"></script>',
    ]);
    expect(render(fence('js'), options)).toBe(block);
  });
});

test('markdown-it keeps the element when a later plugin renders fences', () => {
  const md = markdownIt().use(markdownItLoopscope);
  md.renderer.rules.fence = () => '<pre class="fancy"></pre>';
  expect(md.render(fence('js loopscope')).trim()).toBe('<loop-scope><pre class="fancy"></pre></loop-scope>');
});
