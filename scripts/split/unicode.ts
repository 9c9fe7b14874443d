// Moves the Unicode tables for `normalize` and `\p{…}`, a tenth of the download, to where their readers are.
import { appendFileSync, readFileSync } from 'node:fs';
import { binaryen } from '../binaryen.ts';

/** See engine/js/quickjs/unicode_readers.h. */
export const READS_UNICODE_TABLES = /^unicode_(normalize|script|general_category|prop)$/;
/** In the linker's map: an address, a file offset, a size and a name. Other code reads the four that are left out. */
const TABLE =
  /^ *(\w+) +\w+ +(\w+) +unicode_(?!prop_(?:Cased1|Case_Ignorable|ID_Start|ID_Continue1)_)\w+_(?:table\d?|data)$/gm;
/** A smaller table could have been merged with an equal constant. */
const SMALLEST_MOVED = 100;
const DATA_SECTION = 11;

const leb128 = (value: number) =>
  [0, 7, 14, 21, 28].map((shift) => ((value >> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));

function appendData(module: string, segments: [address: number, bytes: Buffer][]): void {
  const body = Buffer.concat([
    Buffer.from(leb128(segments.length)),
    // Each is active, at `i32.const address`.
    ...segments.flatMap(([at, bytes]) => [Buffer.from([0, 0x41, ...leb128(at), 0x0b, ...leb128(bytes.length)]), bytes]),
  ]);
  appendFileSync(module, Buffer.concat([Buffer.from([DATA_SECTION, ...leb128(body.length)]), body]));
}

export function moveUnicodeTables(map: string, first: string, rest: string): void {
  const dump = `${map}.memory`;
  binaryen(
    'wasm-opt',
    first,
    `--separate-data-segments=${dump}`,
    '--pass-arg=separate-data-segments-global-base@0',
    '-o',
    first,
  );
  const memory = readFileSync(dump);
  const tables = [...readFileSync(map, 'utf8').matchAll(TABLE)]
    .map(([, at, size]) => [Number(`0x${at}`), Number(`0x${size}`)] as const)
    .filter(([, size]) => size >= SMALLEST_MOVED);
  appendData(
    rest,
    tables.map(([at, size]) => [at, memory.subarray(at, at + size)]),
  );
  for (const [at, size] of tables) memory.fill(0, at, at + size);
  appendData(first, [[0, memory]]);
}
