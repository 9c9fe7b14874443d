import { expect, test } from 'vitest';
import { COLOURS, colour } from '../../web/components/colours.ts';

/** Under each character, the first letter of its colour. */
const underline = (text) => [...colour(text)].map((index) => COLOURS[index][0] ?? ' ').join('');

test.each([
  ["const a1 = 0x1f; // it's new", 'kkkkk      nnnn  ccccccccccc'],
  ["p.catch(format, '// \\' if', ...new A)", '                ssssssssss     kkk   '],
  ["f(/['/]/g, a / b / 2) /* x", '  sssssss          n  cccc'],
])('colours %s', (text, expected) => {
  expect(underline(text)).toBe(expected);
});
