import { defineMessages } from '../index.ts';
import type { HostWords } from '../words.ts';

export const node = defineMessages<HostWords>('node', {
  link: 'https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick',
  items: {
    immediate: {
      label: 'setImmediate',
      tone: 'event',
      noun: '`setImmediate` callback',
      link: 'https://nodejs.org/api/timers.html#setimmediatecallback-args',
      enqueue: ({ it }) => `${it} is queued for the check phase, which follows poll.`,
    },
  },
  places: {},
  phases: {},
  notes: {},
  decisions: {},
});
