/** Streams that the snippet makes. Pipes, `tee` and transforms are left out: each runtime gives them other ticks. */
import { isNode } from '../host.ts';
import { events } from '../libraries.ts';
import { markUnsupported, printAs, publish } from '../surface.ts';
import { ReadableStream, ReadableStreamDefaultController, ReadableStreamDefaultReader, sourceOf } from './readable.ts';
import { sinkOf, WritableStream, WritableStreamDefaultController, WritableStreamDefaultWriter } from './writable.ts';

publish(events().surface, {
  ReadableStream,
  ReadableStreamDefaultController,
  ReadableStreamDefaultReader,
  WritableStream,
  WritableStreamDefaultController,
  WritableStreamDefaultWriter,
});
markUnsupported(WritableStreamDefaultController.prototype, 'signal', 'WritableStreamDefaultController.signal', false);

// A body's stream is of a class of its own.
Object.defineProperty(ReadableStream, Symbol.hasInstance, {
  value(this: typeof ReadableStream, value: object) {
    const isBody = this === ReadableStream && Object(value)[Symbol.toStringTag] === 'ReadableStream';
    return isBody || Object.prototype.isPrototypeOf.call(this.prototype, value);
  },
});

if (isNode) {
  markUnsupported(ReadableStream, 'from', 'ReadableStream.from', true);
  printAs(ReadableStream, (stream) => ({ locked: stream.locked, state: sourceOf(stream).state, supportsBYOB: false }));
  printAs(WritableStream, (stream) => ({ locked: stream.locked, state: sinkOf(stream).state }));
}

export { ReadableStream, WritableStream };
