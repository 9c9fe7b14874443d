/** Writes programs that use one web stream at random, and print each step with the tick that it came in. */
import fc from 'fast-check';

const pick = fc.constantFrom;
const ending = pick('', '', '', 'await 0;', 'await 0; await 0; await 0;', 'await 0; throw 9;');
const callback = (name: string, body: fc.Arbitrary<string>) =>
  fc.option(
    fc.tuple(body, ending, fc.boolean()).map(([text, end, isAsync]) => {
      const parameters = name === 'write' ? 'chunk, c' : 'c';
      return `${end || isAsync ? 'async ' : ''}${name}(${parameters}) { log('${name}'); ${text} ${end} },`;
    }),
    { nil: '', freq: 4 },
  );
const list = (item: fc.Arbitrary<string>, maxLength: number) =>
  fc.array(item, { maxLength }).map((all) => all.join(' '));
const step = (...uses: string[]) =>
  fc.tuple(pick('', 'await ', 'await '), pick(...uses)).map(([wait, use]) => `${wait}watch(() => ${use});`);
const program = (...parts: (string | fc.Arbitrary<string>)[]) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(' '));
const mark = pick('0', '1', '1', '3');

const FEED = 'n < 4 ? c.enqueue(n++) : c.close()';
const feeding = list(
  pick(
    ...[FEED, FEED, FEED, FEED, 'c.close()', 'c.error(8)', 'log(c.desiredSize)'].map(
      (use) => `try { ${use} } catch { log('refused') }`,
    ),
  ),
  3,
);
const source = program(
  'new ReadableStream({',
  callback('start', feeding),
  callback('pull', feeding),
  callback('cancel', pick('')),
  '}, { highWaterMark:',
  mark,
  '})',
);
const reading = list(
  step('r.read()', 'r.read()', 'r.read()', 'r.read()', 'r.closed', 'r.cancel()', 'r.releaseLock()', '0'),
  7,
);
const iterating = list(step('r.next()', 'r.next()', 'r.next()', 'r.next()', 'r.return(5)', '0'), 7);
const failing = pick('', '', '', '', 'c.error(8);');
const sink = program(
  'new WritableStream({',
  callback('start', failing),
  callback('write', failing),
  callback('close', pick('')),
  callback('abort', pick('')),
  '}, { highWaterMark:',
  mark,
  '})',
);
const writing = list(
  step(
    'w.write(1)',
    'w.write(2)',
    'w.write(3)',
    'w.ready',
    'w.closed',
    'w.desiredSize',
    'w.close()',
    'w.abort(7)',
    'w.releaseLock()',
  ),
  7,
);

const HARNESS = `let n = 0, ticks = 0; const lines = [];
  const log = (text) => lines.push(text + '@' + ticks);
  const show = (value) => log(value instanceof Error ? value.name : value?.done === undefined ? value : [value.value, value.done]);
  const watch = (use) => { try { const result = use(); return result?.then ? result.then(show, show) : show(result); } catch (error) { show(error); } };
  (async () => { while (ticks < 60) { await 0; ticks++; } })();`;

const body = fc.oneof(
  program('const r =', source, '.getReader();', reading),
  program('const r =', source, '.values();', iterating),
  program('for await (const chunk of', source, ') { log(chunk);', pick('', '', 'break;', 'await 0;'), '}'),
  program('const w =', sink, '.getWriter();', writing),
);

export const streamPrograms = (count: number): string[] =>
  fc.sample(body, { seed: 1, numRuns: count }).map(
    (text) => `${HARNESS} (async () => { ${text} log('end'); })().catch(show);
      await new Promise((resolve) => setTimeout(resolve)); console.log('>', lines.join(' '));`,
  );
