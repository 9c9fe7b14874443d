/** Node 10's streams, which version 3 of the package is a copy of. */
import bundled from 'readable-stream-3';
import { load } from './core/libraries.ts';

const { EventEmitter } = load('node-events');

function Stream(this: InstanceType<typeof EventEmitter>) {
  EventEmitter.call(this);
}
Object.setPrototypeOf(Stream.prototype, EventEmitter.prototype);

const { Readable, Writable, Duplex, Transform, PassThrough, finished, pipeline } = bundled;
for (const { prototype } of [Readable, Writable]) Object.setPrototypeOf(prototype, Stream.prototype);

export const stream = load('node-core').fit(
  'stream',
  Object.assign(Stream, {
    Stream,
    Readable,
    Writable,
    Duplex,
    Transform,
    PassThrough,
    finished,
    pipeline,
  }),
) as unknown as typeof import('node:stream');
