import { describe, expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';
import { lines, testLikeNode } from './like-node.ts';
import { streamPrograms } from './stream-programs.ts';

const engine = await createEngine();

describe('a web stream', () => {
  testLikeNode(
    lines(`
      console.log(new ReadableStream(), new WritableStream(), new Response('a').body instanceof ReadableStream, {} instanceof ReadableStream)
      const stream = new ReadableStream(); stream.getReader(); stream.getReader()
      new ReadableStream({ start(controller) { controller.close(); controller.enqueue(1); } })`),
  );
});

describe('each step of a random use comes in the real tick', () => {
  // A write after `close` is not modelled.
  const programs = streamPrograms(Number(process.env.GENERATED_PROGRAMS ?? 80));
  testLikeNode(programs.filter((source) => !/w\.close.*w\.write/.test(source)));
});

test.each([
  ['node26', 'new ReadableStream().pipeTo(new WritableStream())', 'ReadableStream.pipeTo'],
  ['chromium', 'new ReadableStream().tee()', 'ReadableStream.tee'],
  [
    'chromium',
    'new WritableStream({ start: (controller) => controller.signal })',
    'WritableStreamDefaultController.signal',
  ],
  ['chromium', "for await (const chunk of new Response('a').body);", 'iterating the stream of a body'],
  ['firefox', 'new ReadableStream()', 'ReadableStream'],
])('on %s, %s is named as not modelled', async (host, source, api) => {
  expect((await engine.run(source, { host })).end).toMatchObject({ reason: 'unsupported', api });
});
