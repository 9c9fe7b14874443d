import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainUrl } from '../../guest/web/plain-url.ts';

const ROOT = 'https://example.com/';

test.each(['data.json', '/users/7?_limit=5', 'https://api.example.com/a/b/', 'http://localhost:3000'])(
  '%s needs no parser',
  (url) => expect(plainUrl(url, ROOT)).toBe(new URL(url, ROOT).href),
);

test('what it answers is what the parser would', () => {
  const pieces = 'http:// https:// a B 0x1 1 . .. / // : :443 :8080 ? # % %2e - ~ = @ \\ xn-- é \' "'.split(' ');
  const urls = fc.array(fc.constantFrom(...pieces, ' '), { maxLength: 6 }).map((parts) => parts.join(''));
  const check = fc.property(
    fc.constantFrom('', 'https://a'),
    urls,
    fc.constantFrom(ROOT, undefined),
    (start, rest, root) => {
      const answer = plainUrl(start + rest, root);
      if (answer !== undefined) expect(answer).toBe(new URL(start + rest, root).href);
    },
  );
  fc.assert(check, { seed: 1, numRuns: 20_000 });
});
