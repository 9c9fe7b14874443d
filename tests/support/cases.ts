import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
// What the recorder's server answers when a case has no routes of its own.
import RECORDED_ROUTES from './routes.json';

const ROOT = join(import.meta.dirname, '../cases');

const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);

/** The recorder reads a page's text without its layout. */
const unspaced = (text) => text.replace(/\s/g, '');

/** One entry for each case in a folder and each runtime that it was recorded on. `orders` is most frequent first. */
export function recordings(folder) {
  return readdirSync(join(ROOT, folder))
    .filter((file) => /\.m?js$/.test(file))
    .flatMap((file) => {
      const name = file.replace(/\.m?js$/, '');
      const stem = join(ROOT, folder, name);
      const { duration: _, ...given } = JSON.parse(read(`${stem}.options.json`) ?? '{}');
      const shared = { module: file.endsWith('.mjs'), html: read(`${stem}.html`), routes: RECORDED_ROUTES, ...given };
      return Object.entries(JSON.parse(read(`${stem}.observed.json`) ?? '{}')).map(([host, { orders }]) => ({
        name: `${folder}/${name}`,
        host,
        source: read(join(ROOT, folder, file)),
        options: { ...shared, host },
        orders: orders.map((order) => ('pageText' in order ? { ...order, pageText: unspaced(order.pageText) } : order)),
      }));
    });
}

export const allRecordings = () => readdirSync(ROOT).flatMap(recordings);

/** The lines of a run or an order that the recorder would have seen: of Node, only standard output. */
export function linesOf({ output }, host) {
  const seen = host.startsWith('node') ? output.filter(({ level }) => level !== 'warn' && level !== 'error') : output;
  return seen.flatMap(({ text }) => (host.startsWith('node') ? text.split('\n') : [text]));
}

/** A run or an order in the form of `recorded`, which may have been made without the page's text. */
export const resultOf = (run, host, recorded) => ({
  lines: linesOf(run, host),
  pageText: recorded.some((order) => 'pageText' in order) ? unspaced(run.pageText) : '',
});
