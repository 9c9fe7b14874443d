import { defineMessages } from '../index.ts';

/** The names of the learning panels, which the page needs before it loads them. */
export const learn = defineMessages('learn', {
  lessons: 'Lessons',
  predict: 'Predict',
  why: 'Why',
  heap: 'Memory',
  promises: 'Promises',
  timeline: 'Timeline',
});
