import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectedLines, judge, splitLines } from '../../web/learn/predict/judge.ts';

const order = (texts, more = {}) => ({
  output: texts.map((text, index) => ({ text, step: 10 * index })),
  pageText: '',
  end: { reason: 'idle' },
  ...more,
});
const wrongAt = (typed, ...orders) => judge(splitLines(typed), orders).wrongAt;

test('a rearrangement goes wrong at its first misplaced line, unless it is a listed order', () => {
  const lines = fc.array(fc.constantFrom('a', 'A', 'b', "'b'", '1', '1 2', '5 ms', '9 ms'), { minLength: 1 });
  const pairs = lines.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  fc.assert(
    fc.property(pairs, ([real, guess]) => {
      const first = guess.findIndex((text, index) => text !== real[index]);
      expect(judge(guess, [order(real)]).wrongAt).toBe(first < 0 ? undefined : first);
      expect(judge(guess, [order(real), order(guess)])).toEqual({
        order: first < 0 ? 0 : 1,
        guess,
        expected: expectedLines(order(guess)),
      });
    }),
    { seed: 1 },
  );
});

test.each([' Start \r\n\r\n"a  b"\n', 'start, a b', 'start -> a b', 'start，a b'])(
  'the way it is typed does not matter: %j',
  (typed) => {
    expect(wrongAt(typed, order(['start', 'a b']))).toBeUndefined();
  },
);

test('values matter, but measured times and stack traces do not', () => {
  expect(wrongAt('1 3 2', order(['1', '3', '2']))).toBeUndefined();
  expect(wrongAt('1 2 3', order(['1', '3', '2']))).toBe(1);
  expect(wrongAt('count 0', order(['count 3']))).toBe(0);
  expect(wrongAt('after 100ms', order(['after 101.5 ms']))).toBeUndefined();
  expect(wrongAt('Error: x', order(['Error: x\n    at f (main.js:1:1)']))).toBeUndefined();
  expect(wrongAt('start\nat last', order(['start\n  at last']))).toBeUndefined();
});

test('a guess may be too short or too long, but an endless program needs only its beginning', () => {
  expect(wrongAt('a', order(['a', 'b']))).toBe(1);
  expect(wrongAt('a\nb\nc', order(['a', 'b']))).toBe(2);
  expect(wrongAt('', order([]))).toBeUndefined();
  expect(wrongAt('a', order(['a', 'b'], { end: { reason: 'limit' } }))).toBeUndefined();
  expect(wrongAt('', order(['a'], { end: { reason: 'limit' } }))).toBe(0);
});

test('a wrong guess is held against the order that it keeps to longest', () => {
  expect(judge(['b', 'a', 'x'], [order(['a', 'b', 'c']), order(['b', 'a', 'c'])])).toMatchObject({
    order: 1,
    wrongAt: 2,
  });
});

test('code that prints only to the page is judged by the page', () => {
  expect(wrongAt('one\ntwo', order([], { pageText: 'one\n\ntwo' }))).toBeUndefined();
});
