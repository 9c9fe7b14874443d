import type { learn } from '../en/learn.ts';
import type { Translation } from '../index.ts';

export default {
  lessons: '레슨',
  predict: '예측',
  why: '이유',
  heap: '메모리',
  promises: '프로미스',
  timeline: '타임라인',
} satisfies Translation<typeof learn>;
