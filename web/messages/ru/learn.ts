import type { learn } from '../en/learn.ts';
import type { Translation } from '../index.ts';

export default {
  lessons: 'Уроки',
  predict: 'Прогноз',
  why: 'Почему',
  heap: 'Память',
  promises: 'Промисы',
  timeline: 'Хронология',
} satisfies Translation<typeof learn>;
