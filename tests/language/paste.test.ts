import { describe, expect, test } from 'vitest';
import { createEngine, type RunOptions } from '../../wasm-bindings/index.ts';

const engine = await createEngine();
const PUZZLE = "setTimeout(() => console.log('b'));\nconsole.log('a');";
const FENCE = '```';

async function print(source: string, options: RunOptions = {}) {
  const run = await engine.run(source, options);
  run.dispose();
  expect(run.end.reason, run.end.message).toBe('idle');
  expect(run.hints).toEqual([]);
  return run.output;
}

async function hintFor(source: string, options: RunOptions = {}) {
  const run = await engine.run(source, options);
  run.dispose();
  const [hint] = run.hints;
  return { ...hint, marked: hint?.range && source.slice(hint.range.start, hint.range.end) };
}

/** Each prints `a` then `b`, from calls that stand as in the puzzle. */
const WRAPPED = {
  'a BOM': `\uFEFF${PUZZLE}`,
  CRLF: `// note\r\n${PUZZLE.replace('\n', '\r\n')}\r\n`,
  'bare CR': `// note\r${PUZZLE.replace('\n', '\r')}`,
  'non-breaking and ideographic spaces': `\u3000${PUZZLE.replaceAll(' ', '\u00A0')}`,
  'a shebang': `#!/usr/bin/env node\n${PUZZLE}`,
  'a shebang after a BOM': `\uFEFF#!/usr/bin/env node\r\n${PUZZLE}`,
  'a fence': `${FENCE}js\n${PUZZLE}\n${FENCE}`,
  'a bare fence with CRLF': `${FENCE}\r\n${PUZZLE}\r\n${FENCE}\r\n`,
  'a fence with a title, never closed': `${FENCE}javascript title="a.js"\n${PUZZLE}`,
  'a fence amid prose and its output': `Here's the code:\n\n${FENCE}js\n${PUZZLE}\n${FENCE}\n\nIt prints:\n${FENCE}\na\nb\n${FENCE}`,
  'a fence in a comment': `/*\n${FENCE}js\nnot code\n${FENCE}\n*/\n${PUZZLE}`,
  'a fence in a template': `const text = \`\n\\\`\\\`\\\`js\n\`;\n${PUZZLE}`,
  types: `interface Task { run(): void }\ntype Id<T> = T | null;\nconst wait = <T,>(ms?: number): Id<T> => ms! as never;\n${PUZZLE}`,
  'type arguments that also parse as comparisons': `new Promise<void>((resolve) => resolve());\n${PUZZLE}`,
  'a typed class in a fence': `${FENCE}ts\nabstract class A<T> implements B { private readonly a: T[] = []; abstract b(): void }\n${PUZZLE}\n${FENCE}`,
  'a return type over several lines': `const f = (\n  a: string,\n): Promise<{\n  a: 1\n}> => a;\n${PUZZLE}`,
  'top-level await': `await 0;\n${PUZZLE}`,
  'Korean, Chinese and emoji': `/* 한글 中文 👩‍💻 */ const 이름 = '😀', 名字 = \`中😀\`; ${PUZZLE}`,
};
const PAGES = {
  'a page': `<!DOCTYPE html>\n<html><head><title>한글 😀</title></head><body><p>中文</p>\n<script>\n${PUZZLE}\n</script></body></html>`,
  'a lone script': `<script type="module">${PUZZLE}</script>`,
  'a page with several scripts': `<!-- 😀 --><head><script>setTimeout(() => console.log('b'), 50);</script></head>\r\n<body>한<script>console.log('a');</script><p>end</p></body>`,
  'a page in a fence': `${FENCE}html\n<p>😀</p>\n<script>${PUZZLE}</script>\n${FENCE}`,
};

describe('these just run, with exact highlights', () => {
  const on = (host: string, table: object) => Object.entries(table).map(([name, source]) => [name, host, source]);
  test.each([...on('chromium', { ...WRAPPED, ...PAGES }), ...on('node', WRAPPED)])(
    '%s on %s',
    async (_, host, source) => {
      const output = await print(source, { host });
      expect(output.map(({ text }) => text)).toEqual(['a', 'b']);
      for (const { text, range } of output) {
        const call = `console.log('${text}')`;
        const before = source.slice(0, source.indexOf(call)).split(/\r\n?|\n/);
        expect(source.slice(range.start, range.end)).toBe(call);
        expect([range.line, range.column]).toEqual([before.length, before.at(-1).length + 1]);
      }
    },
  );

  test('markup and script in fences of their own', async () => {
    const source = `${FENCE}html\n<p>hi</p>\n${FENCE}\n${FENCE}js\nconsole.log(document.querySelector('p').textContent)\n${FENCE}`;
    expect(await print(source)).toMatchObject([{ text: 'hi' }]);
  });

  test('what looks like damage stays as it is inside strings and comments', async () => {
    expect(await print("// “a”， &lt;\nconsole.log('“a”（b）\u200B &lt; ...')")).toMatchObject([
      { text: '“a”（b）\u200B &lt; ...' },
    ]);
  });
});

describe('these get a message, and a fix that makes them run', () => {
  test.each([
    ['curly-quotes', '‘', 'console.log(‘a’, “it’s ‘b’”)', 'a it’s ‘b’'],
    ['curly-quotes', '“', 'console.log(“a”); console.log(‘b’)', 'a|b'],
    ['curly-quotes', '”', 'console.log("a”)', 'a'],
    ['full-width', '（', "console.log（'你好，世界'，1）；", '你好，世界 1'],
    ['full-width', '。', "console。log('a')", 'a'],
    ['zero-width', '\u200B', 'const a = 1;\u200B\nconsole.log(a)', '1'],
    ['zero-width', '\u200D', 'const name = 1; console.log(na\u200Dme)', '1'],
    ['zero-width', '\x1B[1;34m', '\x1B[1;34mconsole\x1B[0m.log(1)', '1'],
    ['html-entities', '&gt;', 'setTimeout(() =&gt; console.log(&quot;a&quot; &amp;&amp; 1 &lt; 2))', 'true'],
    ['html-entities', '&lt;', 'const a = 1, b = 2; console.log(a); a &lt; b', '1'],
    ['line-numbers', '1 ', "1 setTimeout(() => {\n2   console.log('a');\n3 });", 'a'],
    ['line-numbers', '9. ', '9. const a = 1;\n10. console.log(a);', '1'],
    ['placeholder', '...', "function work() {\n  ...\n}\nconsole.log(...'a', work())", 'a undefined'],
    ['placeholder', '…', 'console.log([1, 2, …].length)', '2'],
    ['typescript-code', undefined, 'enum Color { Red, Green }\nconsole.log(Color.Green)', '1'],
    ['typescript-code', undefined, 'class A { constructor(private a: number) {} }\nconsole.log(new A(1).a)', '1'],
    ['misspelled', 'setTimeOut', "setTimeOut(() => console.log('a'))", 'a'],
    [
      'missing-element',
      "document.querySelector('#list li.item')",
      "console.log(document.querySelector('#list li.item').tagName)",
      'LI',
    ],
    [
      'missing-element',
      "document.getElementById('btn')",
      "<p>a</p><script>console.log(document.getElementById('btn').tagName)</script>",
      'BUTTON',
    ],
  ])('%s at %j', async (code, marked, source, printed) => {
    const hint = await hintFor(source);
    expect(hint).toMatchObject({ code, marked });
    const output = await print(hint.fix.source ?? source, { html: hint.fix.html });
    expect(output.map(({ text }) => text).join('|')).toBe(printed);
  });

  test.each([
    ['chromium', 'process.nextTick(() => {})', 'process', 'node26'],
    ['chromium', 'setImmediate(() => {})', 'setImmediate', 'node26'],
    ['firefox', "import { readFile } from 'node:fs';", 'node:fs', 'node26'],
    ['node', 'requestAnimationFrame(() => {})', 'requestAnimationFrame', 'chromium'],
    ['node', 'alert(1)', 'alert', 'chromium'],
    ['node', '<script>console.log(1)</script>', undefined, 'chromium'],
  ])("on %s, %s is another host's", async (host, source, subject, other) => {
    const hint = await hintFor(source, { host });
    expect([hint.subject, hint.fix]).toEqual([subject, { host: other }]);
    await print(source, hint.fix);
  });
});

test.each([
  ['jsx', 'chromium', 'const App = () => <div className="a">{1}</div>;', '<'],
  ['jsx', 'chromium', 'function App() {\n  return (\n    <>\n      <Task />\n    </>\n  );\n}', '<'],
  ['package', 'chromium', "import axios from 'axios';", "'axios'"],
  ['package', 'node', "const express = require('express');", "'express'"],
  ['package', 'node', "import { of } from '@reactivex/rxjs';", "'@reactivex/rxjs'"],
  ['other-file', 'node', "require('./tasks.js')", "'./tasks.js'"],
  ['other-file', 'chromium', "import { a } from './tasks.js';", "'./tasks.js'"],
  ['undeclared', 'chromium', "console.log('😀'); loadScript('a.js');", 'loadScript'],
  ['undeclared', 'node', 'Promise.resolve().then(() => getUser());', 'getUser'],
  ['newer-host', 'node10', 'queueMicrotask(() => {})', 'queueMicrotask'],
  ['placeholder', 'chromium', 'const user = ...;', '...'],
  ['await-outside-async', 'chromium', 'function load() { await fetch(1); }', 'await'],
  ['typescript-error', 'chromium', 'let a: number = 1;\nlet b = ;', ';'],
])('%s on %s is named, with no fix to guess at: %j', async (code, host, source, marked) => {
  const hint = await hintFor(source, { host });
  expect(hint).toMatchObject({ code, marked });
  expect(hint.fix).toBeUndefined();
});

test.each([
  "if (typeof process === 'undefined') console.log('a browser')",
  'try { { let inner; } inner; } catch (error) { console.log(error.name); }',
])('code that does as it means to gets no hint: %s', async (source) => {
  expect(await print(source)).toHaveLength(1);
});
