import fc from 'fast-check';
import { expect, test } from 'vitest';
import { align, nearest } from '../../web/compare/align.ts';

const from = (call, ...texts) => texts.map((text) => ({ text, call }));
const verdict = (ours, theirs) => align({ lines: ours }, { lines: theirs }).overall;

test('formatting, times and random values are wording, not order', () => {
  expect(verdict(from(1, '{ a: 1 }', '{ a: 2 }'), from(1, '{"a":1}', '{"a":2}'))).toBe('wording');
  expect(verdict(from(1, '100', '101'), from(1, '101', '102'))).toBe('wording');
  expect(verdict(from('error', 'Uncaught x is not defined'), from('error', "Can't find variable: x"))).toBe('wording');
  const [v8, gecko] = ["Cannot read properties of null (reading 'x')", 'can\'t access property "x" of null'];
  expect(verdict(from('error', v8), from('error', gecko))).toBe('wording');
});

test('lines that one call printed in another order differ, even with times in them', () => {
  const ours = from(1, 'task 1 after 100 ms', 'task 2 after 100 ms');
  expect(verdict(ours, from(1, 'task 2 after 103 ms', 'task 1 after 104 ms'))).toBe('different');
  expect(verdict(ours, from(1, 'task 1 after 103 ms', 'task 2 after 104 ms'))).toBe('wording');
  expect(verdict(from(1, '🍎', '🍌'), from(1, '🍌', '🍎'))).toBe('different');
  expect(verdict(from(1, 'a', 'b', 'c'), from(1, 'b', 'a', 'd'))).toBe('different');
});

test('another call, a missing line and an extra line differ', () => {
  expect(verdict(from(1, 'yes'), from(2, 'no'))).toBe('different');
  expect(align({ lines: from(1, 'a', 'b') }, { lines: from(1, 'a') }).firstDifference).toBe(1);
  expect(align({ lines: [] }, { lines: from(1, 'a') }).firstDifference).toBe(0);
});

test('a console method that was the callback matches whatever call the real run names', () => {
  expect(verdict(from(undefined, 'a 1 ms'), from(40, 'a 2 ms'))).toBe('wording');
});

test('an output that was cut off speaks only for its own lines', () => {
  const endless = { lines: from(1, '1', '2', '3'), partial: true };
  expect(align(endless, { lines: from(1, '1', '2'), partial: true }).rows).toEqual(['same', 'same']);
  expect(align(endless, { lines: from(1, '1', '2') }).overall).toBe('different');
});

test('page text differs by order or content, and not by times or spacing', () => {
  const page = (ours, theirs) => align({ lines: [], pageText: ours }, { lines: [], pageText: theirs }).page;
  expect(page('start timeout 0', 'starttimeout 0')).toBe('same');
  expect(page('timeout 0 timeout 1', 'timeout 1 timeout 0')).toBe('different');
  expect(page('took 100 ms', 'took 103.5 ms')).toBe('wording');
  expect(page('done', 'loading')).toBe('different');
});

test('among orders, an identical one wins over one that differs in values', () => {
  const orders = [{ lines: from(1, 'total 1') }, { lines: from(1, 'total 2') }];
  expect(nearest(orders, { lines: from(1, 'total 2') }).index).toBe(1);
});

test('any rearrangement of distinct lines is found at its first row, whatever times they carry', () => {
  const labels = fc.uniqueArray(fc.stringMatching(/^[a-z]{3,5}$/), { minLength: 2, maxLength: 8 });
  const pairs = labels.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  const lines = (all, time) => all.map((label) => ({ text: `${label} ${time} ms`, call: label.length }));
  fc.assert(
    fc.property(pairs, fc.nat(), ([ours, theirs], time) => {
      const first = ours.findIndex((label, row) => label !== theirs[row]);
      expect(align({ lines: lines(ours, 0) }, { lines: lines(theirs, time) }).firstDifference ?? -1).toBe(first);
    }),
    { seed: 1 },
  );
});
