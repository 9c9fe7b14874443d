import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeLink } from '../../web/share/link.ts';
import { decodeLink, MAX_LINK_BYTES } from '../../web/share/read-link.ts';
import fixtures from './links-v1.json' with { type: 'json' };

const options = { seed: 1, numRuns: 200 };
const linkOf = (text: string) => `v1.${deflateSync(text).toString('base64url')}`;
const { fragment, shared } = fixtures[1];

test.each(fixtures)('a stored version 1 link still opens (%#)', async ({ fragment, shared }) => {
  expect(await decodeLink(`#${fragment}`)).toEqual({ shared });
});

test('any text survives a link', async () => {
  const text = fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code)) });
  const anything = fc.record({
    source: text,
    step: fc.nat(),
    settings: fc.record({ html: text, files: fc.dictionary(fc.string(), text), schedule: fc.array(fc.nat(5)) }),
  });
  await fc.assert(
    fc.asyncProperty(anything, async (shared) => {
      const link = await encodeLink(shared);
      expect(link).toMatch(/^v1\.[\w-]+$/);
      expect(await decodeLink(link)).toEqual({ shared });
    }),
    options,
  );
});

test('a link that is cut short anywhere says that it is damaged', async () => {
  for (let length = 2; length < fragment.length; length++) {
    expect(await decodeLink(fragment.slice(0, length))).toEqual({ problem: 'damaged' });
  }
});

test('a changed character never opens other code', async () => {
  const position = fc.integer({ min: 3, max: fragment.length - 1 });
  await fc.assert(
    fc.asyncProperty(position, fc.string({ maxLength: 2 }), async (at, noise) => {
      const result = await decodeLink(fragment.slice(0, at) + noise + fragment.slice(at + 1));
      expect([{ problem: 'damaged' }, { shared }]).toContainEqual(result);
    }),
    options,
  );
});

test('well-packed data of another shape is damaged', async () => {
  const field = fc.constantFrom('routes', 'files', 'inputs', 'limits', 'signal', 'host', 'html');
  const wrong = fc.oneof(
    fc.jsonValue(),
    field.chain((name) =>
      fc.oneof(fc.integer(), fc.constant(null)).map((value) => ({ source: '', settings: { [name]: value } })),
    ),
  );
  await fc.assert(
    fc.asyncProperty(wrong, async (data) => {
      expect(await decodeLink(linkOf(JSON.stringify(data)))).toEqual({ problem: 'damaged' });
    }),
    options,
  );
});

test('wrapping and trailing punctuation do no harm', async () => {
  expect(await decodeLink(`${fragment.slice(0, 40)}%0D%0A%20${fragment.slice(40)}).`)).toEqual({ shared });
});

test('newer and oversized links are refused by name, and other fragments are not ours', async () => {
  expect(await decodeLink('#v2.abc')).toEqual({ problem: 'newer' });
  expect(await decodeLink(linkOf(JSON.stringify({ source: ' '.repeat(MAX_LINK_BYTES) })))).toEqual({
    problem: 'tooLarge',
  });
  expect(await decodeLink('#v8-notes')).toBeUndefined();
  expect(await decodeLink('')).toBeUndefined();
});
