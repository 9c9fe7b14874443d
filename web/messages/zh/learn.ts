import type { learn } from '../en/learn.ts';
import type { Translation } from '../index.ts';

export default {
  lessons: '课程',
  predict: '预测',
  why: '原因',
  heap: '内存',
  promises: 'Promise',
  timeline: '时间线',
} satisfies Translation<typeof learn>;
