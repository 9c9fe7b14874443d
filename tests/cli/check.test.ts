import { expect, test } from 'vitest';
import { readPost } from '../../cli/check/post.ts';
import { verify } from '../../cli/check/verify.ts';
import { createEngine } from '../../wasm-bindings/index.ts';
import { folderWith, loopscope } from '../support/command.ts';

const engine = await createEngine();
const fence = (info, text) => `\`\`\`${info}\n${text}\n\`\`\`\n`;
const post = (source, claim, info = 'js loopscope') =>
  `${fence(info, source)}\n${fence('text', claim.replaceAll('|', '\n'))}`;

const PUZZLE = "setTimeout(console.log, 0, 'timer'); Promise.resolve('then').then(console.log); console.log('sync')";
const RACE = "setTimeout(console.log, 0, 'timeout'); setImmediate(console.log, 'immediate')";
const BATCH = `for (const n of [1, 2]) setImmediate(() => { console.log('i' + n); Promise.resolve('p' + n).then(console.log) })`;
const TIMED =
  "const t = Date.now(); setTimeout(() => console.log('a', Date.now() - t), 100); console.log('b', Math.random())";
const LUCKY = "for (const name of 'ab') setTimeout(console.log, Math.random() * 1000, name)";
const ENDLESS = 'let n = 0; setInterval(() => console.log(n++), 1000)';

test.each([
  ['holds', PUZZLE, 'sync|then|timer', {}],
  ['wording', PUZZLE, '"Sync"|then|timer', {}],
  ['wrong-order', PUZZLE, 'sync|timer|then', {}],
  ['wrong-output', PUZZLE, 'sync|then', {}],
  ['holds', PUZZLE, '$ node a.js|sync // first|...', {}],
  ['one-of-several', RACE, 'immediate|timeout', { host: 'node' }],
  ['unfinished', RACE, 'other|lines', { host: 'node', maxRuns: 1 }],
  ['old-node', BATCH, 'i1|i2|p1|p2', { host: 'node' }],
  ['other-host', BATCH, 'i1|p1|i2|p2', {}],
  ['wrong-output', 'console.log(typeof document)', 'undefined', { host: 'firefox' }],
  ['holds', TIMED, 'b 0.4117|a 103', {}],
  ['wrong-order', TIMED, 'a 103|b 0.4117', {}],
  ['one-of-several', LUCKY, 'a|b', {}],
  ['one-of-several', LUCKY, 'b|a', {}],
  ['unfinished', ENDLESS, '0|1|2', { limits: { callbacks: 20 } }],
  ['unfinished', "new Worker('a.js'); console.log('a')", 'a', {}],
  ['does-not-run', 'let 1', 'a', {}],
])('%s: %s claims %s', async (code, source, claim, settings) => {
  const [snippet] = readPost(post(source, claim));
  expect((await verify(engine, snippet, settings)).map((finding) => finding.code)).toEqual([code]);
});

test.each([
  ['after prose', `It prints:\n\n${fence('', 'a')}`, ['a']],
  ['after the command', fence('sh', 'node a.js') + fence('sh', 'a'), ['a']],
  ['under an answer', `## Answer\n\n    a\n`, ['a']],
  ['in details', `<details>\n\n${fence('console', 'Output:\na')}\n</details>`, ['a']],
  ['as comments', fence('js', '// a\n// b'), ['a', 'b']],
  ['in the next section', `## Next\n\n${fence('', 'a')}`, undefined],
  ['after other code', fence('js', 'go()') + fence('', 'a'), undefined],
])('an output block %s', (_, after, entries) => {
  expect(readPost(`## Quiz\n\n${fence('js loopscope', 'go()')}\n${after}`)[0].claim?.entries).toEqual(entries);
});

test('the command fails with the file and line, and on warnings only if strict', async () => {
  const cwd = folderWith({
    'wrong.md': `# Post\n\n${post(PUZZLE, 'sync|timer|then')}`.replaceAll('\n', '\r\n'),
    'race.md': post(RACE, 'timeout|immediate', 'js loopscope host=node'),
  });
  const wrong = await loopscope(['check', 'race.md', 'wrong.md'], { cwd });
  expect(wrong.code).toBe(1);
  expect(wrong.stdout).toMatch(/^race\.md:5: warning: this is only one of 2 possible orders/m);
  expect(wrong.stdout).toMatch(/^wrong\.md:9: error: this order can't happen on Chromium/m);
  expect((await loopscope(['check', 'race.md'], { cwd })).code).toBe(0);
  const strict = await loopscope(['check', 'race.md', '--strict', '--json'], { cwd });
  expect(strict.code).toBe(1);
  expect(JSON.parse(strict.stdout).findings).toMatchObject([{ file: 'race.md', line: 5, code: 'one-of-several' }]);
});
