import type { galleryWords } from '../en/gallery.ts';
import type { Translation } from '../index.ts';

export default {
  about: '从调用栈一路学到 Node 的各个阶段。打开课程时，你自己的代码会留在“草稿”里。',
  chapters: {
    stack: '栈与堆',
    tasks: '单线程、定时器与事件',
    promises: 'Promise 与微任务',
    async: 'async 与 await',
    browser: '在浏览器中',
    node: '在 Node.js 中',
  },
  position: (lesson, lessons) => `第 ${lesson} 课，共 ${lessons} 课`,
  opened: '已打开过',
  previous: '上一课',
  next: '下一课',
  close: '关闭课程文字',
  explain: '讲解',
  show: (panel) => `打开“${panel}”`,
  changed: '代码已与课程不同。',
  restore: '打开原版',
} satisfies Translation<typeof galleryWords>;
