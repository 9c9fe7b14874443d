import { execFileSync } from 'node:child_process';
import { fastest, milliseconds, row } from './measure.ts';
import * as programs from './programs.ts';

const node = (args, input = '') => execFileSync(process.execPath, args, { input, maxBuffer: 2 ** 30 });

/** Whole processes, beside what Node takes to start and do nothing. */
export async function* command() {
  yield row('Node, doing nothing', milliseconds(await fastest(() => node(['-e', '']))));
  for (const [args, name, source] of [
    [['run'], 'the puzzle', programs.puzzle],
    [['run'], '100,000 lines', 'for (let i = 0; i < 1e5; i++) console.log("line", i);'],
    [
      ['run'],
      'a loop of ten million turns',
      'let sum = 0; for (let i = 0; i < 1e7; i++) sum += i / 2; console.log(sum);',
    ],
    [['run'], 'a five-second busy-wait', 'const end = Date.now() + 5000; while (Date.now() < end);'],
    [['trace'], 'the puzzle', programs.puzzle],
    [['trace'], 'fib(20)', programs.fibonacci(20)],
    [['orders'], 'four fetches', programs.fetches(4, true)],
    [['timeline'], '3,000 timers', programs.timers(3000)],
  ]) {
    const time = await fastest(() => node(['dist/cli/main.js', ...args, '-'], source), { rounds: 3 });
    yield row(`loopscope ${args.join(' ')}, ${name}`, milliseconds(time));
  }
}
