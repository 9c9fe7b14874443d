import type { TimingWindow } from '../../../wasm-bindings/index.ts';
import { defineMessages, numbers } from '../index.ts';

const { number, plural } = numbers('en');

export const orders = defineMessages('orders', {
  possible: (count: number) => plural(count, { one: '# possible order', other: '# possible orders' }),
  atLeast: (count: number) => plural(count, { one: 'At least # order', other: 'At least # orders' }),
  searching: (found: number) => (found > 1 ? `${number(found)} orders so far…` : 'Searching…'),
  failed: 'The search failed',
  within: (ms: number) => `with lag up to ${number(ms)} ms`,
  showing: (order: number) => `showing no. ${number(order)}`,
  assumes: ({ lateness, io }: TimingWindow) =>
    `Assumes that the loop is at most ${number(lateness)} ms late, and I/O takes at most ${number(io)} ms.`,
  window: {
    lateness: 'How late a turn of the loop may run, in ms',
    io: 'How long I/O such as a file read may take, in ms',
  },
  latencies: 'A request may take any time in its route’s range: 20 to 300 ms if it has no route.',
  usualTiming: 'Back to the default timing',
  progress: (runs: number, found: number) =>
    `${found ? `${number(found)} found in ` : ''}${plural(runs, { one: '# run', other: '# runs' })}`,
  cancel: 'Cancel',
  further: 'Search longer',
  cut: 'The search was cut short, so there may be more orders.',
  unfinished: 'Orders are listed once the program runs to its end.',
  concealed: 'Hidden while you predict.',
  usual: 'usual',
  page: 'page:',
  silent: 'prints nothing',
  order: (order: number) => `order ${number(order)}`,
  more: (count: number) => `Show more (${number(count)} left)`,
  parts: (here: string, other: number, there: string) => `Here, ${here}. In order ${number(other)}, ${there}.`,
  partingStep: 'The step where they part',
  against: 'Compare with',
  rule: 'The rule',
});
