import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { attributesFromSettings, settingsFromAttributes } from '../../web/embed/attributes.ts';
import { elementCode } from '../../web/embed/snippets.ts';
import highlighted from './highlighted.json';
import { useChromium, useSites } from './support.ts';

const sites = useSites();
const open = useChromium();

/** What the element makes of each piece of markup. None is put into the page, so none is run. */
async function read(markups) {
  const page = await open((await sites.page('')).url);
  return page.evaluate(
    (markups) =>
      markups.map((innerHTML) => {
        const element = Object.assign(document.createElement('div'), { innerHTML }).querySelector('loop-scope');
        const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
        customElements.upgrade(element);
        return { source: element.source, attributes };
      }),
    markups,
  );
}

async function sources(contents) {
  const found = await read(Object.values(contents).map((content) => `<loop-scope>${content}</loop-scope>`));
  return Object.fromEntries(Object.keys(contents).map((name, index) => [name, found[index].source]));
}
const each = (contents, source) => Object.fromEntries(Object.keys(contents).map((name) => [name, source]));

test('it reads what real highlighters have emitted', async () => {
  expect(await sources(highlighted.outputs)).toEqual(each(highlighted.outputs, highlighted.source));
});

test('it reads code as people and site generators write it', async () => {
  const line = (text) => `<span class="line">${text}</span>`;
  const contents = {
    indented: '\n  <pre><code>\n    if (a)\n      7\n\n    b()\n  </code></pre>\n',
    bare: '\n  if (a)\n    7\n\n  b()\n',
    'code alone': '<code>if (a)\n  7\n\nb()</code>',
    'Windows line ends': '<pre>if (a)\r\n  7\r\n\r\nb()\r\n</pre>',
    'no-break spaces': '<pre>if (a)<br>&nbsp;&nbsp;7<br><br>b()</pre>',
    'line spans without newlines': `<pre>${['if (a)', '  7', '', 'b()'].map(line).join('')}</pre>`,
    'line spans that hold a br': `<pre>${['if (a)<br>', '  7<br>', '\n<br>', 'b()<br>'].map(line).join('')}</pre>`,
    'a caption and a copy button':
      '<figure><figcaption>a.js</figcaption><pre><button>Copy</button>if (a)\n  7\n\nb()</pre></figure>',
    'a copy for each theme': '<pre class="light">if (a)\n  7\n\nb()</pre><pre class="dark">if (a)\n  7\n\nb()</pre>',
    'the markup first': '<pre>&lt;p>Hi</pre><pre>if (a)\n  7\n\nb()</pre>',
  };
  expect(await sources(contents)).toEqual(each(contents, 'if (a)\n  7\n\nb()'));
});

test('the code that the Embed dialog gives survives HTML and Markdown', async () => {
  const pieces = ['\n', '\n\n', '  ', '<', '</pre>', '&amp;', '&', '"', "'", '*a*', '`', '7', '한', '\\', '<!--'];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => `a${parts.join('')}z`);
  const cases = fc.sample(fc.tuple(text, text, text), { seed: 7, numRuns: 60 }).map(([source, html, body]) => ({
    source,
    settings: { host: 'node26', module: false, html, routes: { '*': { body } }, seed: 0, schedule: [0, 1] },
  }));
  const codes = cases.map(({ source, settings }) => elementCode(sites.root, source, attributesFromSettings(settings)));
  const markdown = new MarkdownIt({ html: true });
  const found = await read([...codes, ...codes.map((code) => markdown.render(code))]);
  expect(found.map(({ source, attributes }) => ({ source, settings: settingsFromAttributes(attributes) }))).toEqual([
    ...cases,
    ...cases,
  ]);
});
