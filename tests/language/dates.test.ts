import fc from 'fast-check';
import { describe } from 'vitest';
import { testLikeNode } from './like-node.ts';

const PIECES =
  `2019 1999 05 5 16 31 13 0 95 24 123 +002019 - - / : . , + T Z GMT UTC EST am PM May december Thu foo (a) ( 年
  17:24 17:24:30 24:00 17:24:30.010 2019-05-16 2019-02-30 2019-05 5/16/2019 +09:00 -0800`.split(/\s+/);
const texts = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom('', ' ')), { minLength: 1, maxLength: 5 })
  .map((pieces) => pieces.flat().join(''))
  // V8 reads longer numbers with an overflow.
  .filter((text) => !/\d{8}/.test(text));
const parsing = (list) => `for (const text of ${JSON.stringify(list)}) console.log(text, Date.parse(text));`;

describe('a date is read as V8 reads it', () => {
  testLikeNode([
    parsing(['2019/5/16/17:24:30:10', 'May 16, 2019 5:24 PM', 'Thu May 16 2019 17:24:30 GMT+0900 (한국 표준시)']),
    parsing(['2019-5-16', '2019.05.16', '2019-05-16 17:24', '16 May 19', '2019年5月16日', 'item 1', '', '2019-13-01']),
    parsing(['2019-02-30', '2019-05-16T17', '2019-05-16T24:00Z', '2019-05-16T17:24+09', '2019-05-16T17:24:30,5']),
    parsing([
      '2019',
      '+275760-09-13T00:00:00.000Z',
      '-271821-04-20T00:00:00.000Z',
      '-000000-01-01T00:00Z',
      '0001-01-01',
    ]),
    'const Real = Date; Date = null; try { console.log(Real.parse("2020-03-01")); } finally { Date = Real; }',
    'const { filter } = Array.prototype; Array.prototype.filter = () => []; let time; try { time = Date.parse("2020-01-02"); } finally { Array.prototype.filter = filter; } console.log(time);',
    ...[1, 2, 3].map((seed) => parsing(fc.sample(texts, { seed, numRuns: 700 }))),
  ]);
});
