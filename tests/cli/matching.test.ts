import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { entriesOf } from '../../cli/matching/lines.ts';
import { isSameOrder, Matcher } from '../../cli/matching/match.ts';
import { safe } from '../../cli/terminal.ts';

const kindOf = (source, seen, model) => new Matcher(source).match(seen.split('|'), model.split('|')).kind;

describe('seen lines against an order of the model', () => {
  test.each([
    ['same', "log('a'); log('b')", 'a|b', 'a|b'],
    ['order', "log('a'); log('b')", 'b|a', 'a|b'],
    ['order', 'log(1); log(2); log(3)', '2|3|1', '1|2|3'],
    ['order', 'Date.now(); log(1); log(2)', '2|1', '1|2'],
    ['order', "log('+'); log('-')", '-|+', '+|-'],
    ['order', "log('Timer A'); log('Timer B')", 'timer b!|timer a!', 'Timer A|Timer B'],
    ['order', 'log(results)', "[ 'b', 'a' ]", "[ 'a', 'b' ]"],
    ['order', 'Date.now()', 'task 2 took 101ms|task 1 took 99ms', 'task 1 took 100ms|task 2 took 100ms'],
    ['order', '', '2, 1, 3', '1|2|3'],
    ['wording', '', '1, 2, 3', '1|2|3'],
    ['wording', "log('Start')", '"start"', 'Start'],
    ['wording', 'log({ a: 1 })', 'Object {"a":1}', '{ a: 1 }'],
    ['wording', 'log(promise)', 'Promise { }', 'Promise { <pending> }'],
    [
      'wording',
      'o.x',
      'can\'t access property "x", o is undefined',
      "Cannot read properties of undefined (reading 'x')",
    ],
    ['wording', "throw new Error('boom')", 'Error: boom', 'Uncaught Error: boom'],
    ['content', "throw new TypeError(late ? 'a' : 'b')", 'TypeError: a', 'TypeError: b'],
    ['content', "log('winner:', 'A', 'B')", 'winner: B', 'winner: A'],
    ['content', "log('count', i)", 'count 0', 'count 3'],
    ['content', "log('done', x)", 'done', 'done 3'],
    ['content', "log('sum', x)", 'sum -1', 'sum 1'],
    ['content', "log('done', x)", 'done true', 'done false'],
    ['content', "log('hello')", 'goodbye', 'hello'],
    ['content', "log('took 10 ms')", 'took 20 ms', 'took 10 ms'],
    ['content', '', 'a', 'a|b'],
    ['content', "log('开始'); log('结束')", '开始|开始', '开始|结束'],
    ['same', 'Date.now()', 'took 1003 ms|at 7', 'took 1000 ms|at 0'],
    ['same', 'console.timeEnd()', 'x: 1.002s', 'x: 999.9ms'],
    [
      'same',
      'new Date()',
      'Tue Mar 05 2024 10:00:00 GMT+0900 (Korean Standard Time)',
      'Sat Jan 01 2000 00:00:00 GMT+0000',
    ],
    ['same', 'new Date()', 'now 3:04:05 PM', 'now 12:00:00 AM'],
    ['same', 'Math.random()', '0.25|0.7512', '0.7512|0.25'],
  ])('%s: %s | %s', (kind, source, seen, model) => {
    expect(kindOf(source, seen, model)).toBe(kind);
  });

  test('no rearrangement of distinct lines passes as the same order', () => {
    const line = fc
      .tuple(fc.constantFrom('tick', 'timer', 'then', ''), fc.nat(30))
      .map((parts) => parts.join(' ').trim());
    const orders = fc
      .uniqueArray(line, { minLength: 2, maxLength: 8 })
      .chain((lines) => fc.tuple(fc.constant(lines), fc.shuffledSubarray(lines, { minLength: lines.length })));
    fc.assert(
      fc.property(orders, fc.constantFrom('', 'Date.now()'), ([model, seen], source) => {
        expect(isSameOrder(new Matcher(source).match(seen, model))).toBe(seen.join() === model.join());
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  test('the nearest order is the one that agrees longest', () => {
    const orders = [[...'bacd'], [...'abcd']];
    expect(new Matcher('').nearest([...'abdc'], orders)).toEqual({ kind: 'order', at: 2, order: 1 });
  });
});

test('entries ignore layout', () => {
  const text =
    'a\r\n\r\n{\n  b: [\n    1\n  ]\n}\nError: x\n    at f (/a.js:1:2)\ng@http://a/b:1:2 rest\nopen {\n┌─┐\n│1│\n└─┘\n  at home';
  expect(entriesOf(text)).toEqual(['a', '{ b: [ 1 ] }', 'Error: x rest', 'open {', '┌─┐ │1│ └─┘', 'at home']);
});

test('text made safe for a terminal has no control character, and JSON keeps its value', () => {
  const text = fc.string({ unit: fc.nat(0xa0).map((code) => String.fromCharCode(code)) });
  fc.assert(
    fc.property(text, (value) => {
      expect(safe(value).replace(/[\t\n]/g, '')).not.toMatch(/\p{Cc}/u);
      expect(JSON.parse(safe(JSON.stringify(value)))).toBe(value);
    }),
    { seed: 1 },
  );
});
