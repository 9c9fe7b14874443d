import { defineMessages, numbers } from '../index.ts';

const { number, plural } = numbers('en');

export const timelineWords = defineMessages('timeline', {
  chart: 'Timeline of the run',
  lanes: { tasks: 'Tasks', microtasks: 'Microtasks', frames: 'Frames', console: 'Console', queued: 'In a queue' },
  units: { micro: 'µs', milli: 'ms', second: 's' },
  states: {
    running: (it: string, time: string) => `${it} runs for ${time}`,
    queued: (it: string, time: string) => `${it} is in a queue for ${time}`,
    waiting: (it: string, time: string) => `${it} waits outside the loop for ${time}`,
  },
  merged: (count: number) => `${number(count)} items close together. Zoom in to tell them apart.`,
  idle: (time: string) => `idle ${time}`,
  blocking: (time: string) => `blocks for ${time}`,
  late: (time: string) => `${time} late`,
  starving: (count: number) =>
    plural(count, { one: '# microtask holds up the loop', other: '# microtasks in a row hold up the loop' }),
  scale: 'Scale',
  scales: { readable: 'Readable', true: 'To scale' },
  scaleNotes: {
    readable: 'Not to scale: short work is stretched, and long waits are shortened. Arrows lead from cause to effect.',
    true: 'Width is virtual time. Arrows lead from cause to effect.',
  },
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  pan: 'Part of the run shown',
  export: 'Export SVG',
});
