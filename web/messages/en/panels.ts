import { defineMessages, numbers } from '../index.ts';

const { number, plural } = numbers('en');

/** The panels and controls that the playground and the embed share. */
export const panelWords = defineMessages('panels', {
  stack: 'Call stack',
  stackEmpty: 'Empty, so the loop may go on.',
  running: 'running now',
  moreFrames: (count: number) => plural(count, { one: '# more frame', other: '# more frames' }),
  waiting: 'Waiting outside the loop',
  queues: 'Queues',
  empty: 'empty',
  free: 'free',
  more: (count: number) => `+${number(count)}`,
  loop: 'Event loop',
  phase: (name: string) => `${name} phase`,
  iteration: (count: number) => `turn ${number(count)}`,
  time: (ms: number) => `${number(ms)} ms`,
  asleep: 'asleep',
  blocks: (phase: string) => `${phase} may block`,
  clock: 'Virtual time',

  console: 'Console',
  consoleEmpty: 'Nothing is printed yet.',
  consoleSilent: 'This code prints nothing.',
  concealed: 'The output is hidden while you predict it.',
  notYet: 'not printed yet',
  levels: { warn: 'warning', error: 'error' },
  earlierLines: (count: number) => plural(count, { one: '# earlier line', other: '# earlier lines' }),
  laterLines: (count: number) => plural(count, { one: '# later line', other: '# later lines' }),
  moreText: (count: number) => plural(count, { one: '# more character', other: '# more characters' }),

  rule: 'The rule',
  loading: 'Starting the engine…',

  controls: 'Playback',
  play: 'Play',
  pause: 'Pause',
  replay: 'Play again',
  first: 'Go to the start',
  last: 'Go to the end',
  back: 'Step back',
  forward: 'Step forward',
  position: 'Step',
  stepOf: (step: number, steps: number) => `Step ${number(step)} of ${number(steps)}`,
  counter: (step: number, steps: number) => `${number(step)} / ${number(steps)}`,
  speed: 'Speed',
  stride: 'Size of a step',
  strides: {
    step: 'Every step',
    statement: 'By statement',
    callback: 'By callback',
    iteration: 'By loop turn',
    output: 'By console line',
  },

  panes: { script: 'Script', html: 'HTML' },
  editorHelp: 'Press Escape to leave the editor.',
  breakpoint: (line: number) => `Breakpoint on line ${line}`,
});
