import type { orders } from '../en/orders.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('zh');

export default {
  possible: (count) => `${number(count)} 种可能的顺序`,
  atLeast: (count) => `至少 ${number(count)} 种顺序`,
  searching: (found) => (found > 1 ? `已找到 ${number(found)} 种顺序…` : '搜索中…'),
  failed: '搜索失败',
  within: (ms) => `最多晚 ${number(ms)} 毫秒`,
  showing: (order) => `正在显示第 ${number(order)} 种`,
  assumes: ({ lateness, io }) => `假设循环最多晚 ${number(lateness)} 毫秒，I/O 最多耗时 ${number(io)} 毫秒。`,
  window: { lateness: '每轮循环最多可以晚多久（毫秒）', io: '读文件等 I/O 最多耗时多久（毫秒）' },
  latencies: '请求的耗时可以是其路由范围内的任意值；没有路由时为 20 到 300 毫秒。',
  usualTiming: '恢复默认时序',
  progress: (runs, found) => `已运行 ${number(runs)} 次${found ? `，找到 ${number(found)} 种` : ''}`,
  cancel: '取消',
  further: '继续搜索',
  cut: '搜索提前结束，可能还有其他顺序。',
  unfinished: '程序能运行到结尾时才会列出顺序。',
  concealed: '预测期间已隐藏。',
  usual: '通常',
  page: '页面：',
  silent: '没有输出',
  order: (order) => `顺序 ${number(order)}`,
  more: (count) => `显示更多（还有 ${number(count)} 种）`,
  parts: (here, other, there) => `这里，${here}；而在顺序 ${number(other)} 中，${there}。`,
  partingStep: '出现分歧的那一步',
  against: '对比',
  rule: '规则出处',
} satisfies Translation<typeof orders>;
