// The package's own entry hides `Stream` behind `Readable`; this one is Node's module.
import bundled from 'readable-stream/lib/stream.js';
import { host } from './core/host.ts';
import { load } from './core/libraries.ts';
import { chunkIterator } from './stream-iterator.ts';

const core = load('node-core');
export const stream = bundled;
export const iterateChunks = chunkIterator.bind(undefined, stream.finished);

for (const name of ['Readable', 'Writable', 'Duplex'] as const) {
  // The package has these, but they fail.
  for (const method of ['fromWeb', 'toWeb']) Reflect.deleteProperty(stream[name], method);
  core.fit(`stream.${name}`, stream[name]);
}
core.fit('stream.Readable.prototype', stream.Readable.prototype);
if (host.major >= 22) stream.setDefaultHighWaterMark(false, 64 * 1024);
core.fit('stream', stream);
