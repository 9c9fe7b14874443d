import type { timelineWords } from '../en/timeline.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('zh');

export default {
  chart: '本次运行的时间线',
  lanes: { tasks: '任务', microtasks: '微任务', frames: '渲染帧', console: '控制台', queued: '排队中' },
  units: { micro: '微秒', milli: '毫秒', second: '秒' },
  states: {
    running: (it, time) => `${it}执行 ${time}`,
    queued: (it, time) => `${it}排队 ${time}`,
    waiting: (it, time) => `${it}在循环之外等待 ${time}`,
  },
  merged: (count) => `${number(count)} 项挨得很近，放大即可分辨。`,
  idle: (time) => `空闲 ${time}`,
  blocking: (time) => `阻塞 ${time}`,
  late: (time) => `晚了 ${time}`,
  starving: (count) => `连续 ${number(count)} 个微任务拖住了循环`,
  scale: '比例',
  scales: { readable: '易读', true: '真实比例' },
  scaleNotes: {
    readable: '未按比例：短暂的工作被拉长，漫长的等待被缩短。箭头由原因指向结果。',
    true: '宽度即虚拟时间。箭头由原因指向结果。',
  },
  zoomIn: '放大',
  zoomOut: '缩小',
  pan: '显示的区段',
  export: '导出 SVG',
} satisfies Translation<typeof timelineWords>;
