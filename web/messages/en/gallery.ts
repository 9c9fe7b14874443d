import { defineMessages } from '../index.ts';

/** What surrounds the lessons. Their own text is in examples/. */
export const galleryWords = defineMessages('gallery', {
  about: 'A path from the call stack to Node’s phases. Opening a lesson leaves your own code in Drafts.',
  chapters: {
    stack: 'The stack and the heap',
    tasks: 'One thread, timers and events',
    promises: 'Promises and microtasks',
    async: 'async and await',
    browser: 'In the browser',
    node: 'In Node.js',
  } as Record<string, string>,
  position: (lesson: number, lessons: number) => `Lesson ${lesson} of ${lessons}`,
  opened: 'opened before',
  previous: 'Previous lesson',
  next: 'Next lesson',
  close: 'Close the lesson’s text',
  explain: 'Explain',
  show: (panel: string) => `Open “${panel}”`,
  changed: 'The code is no longer the lesson’s.',
  restore: 'Open the original',
});
