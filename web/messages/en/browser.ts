import { defineMessages } from '../index.ts';
import type { HostWords } from '../words.ts';

export const browser = defineMessages<HostWords>('browser', {
  link: 'https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model',
  items: {
    timeout: {
      label: 'setTimeout',
      tone: 'timer',
      noun: '`setTimeout` callback',
      link: 'https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps',
      wait: ({ it, delay }) => `The browser holds ${it} for ${delay} ms. It is in no queue yet.`,
      enqueue: ({ it }) => `The delay is over, so ${it} becomes a task and waits for its turn.`,
    },
  },
  places: {},
  phases: {},
  notes: {},
  decisions: {},
});
