import type { compare } from '../en/compare.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('zh');

export default {
  columns: '列',
  outputs: '各自的输出',
  findings: '差异所在',
  yourBrowser: '你的浏览器',
  none: '请选择要比较的宿主。',
  silent: '没有输出',
  pageText: '页面文本',
  earlier: (count) => `前面还有 ${number(count)} 行`,
  later: (count) => `还有 ${number(count)} 行`,
  likeness: { wording: '位置相同，措辞或数值不同', different: '与第一列不同' },
  agree: '这些宿主的输出顺序通常相同。',
  unfinished: (host, why) => `${host} 没有运行到结尾。${why}`,
  prints: (host, text, it, queue) => `${host} 接下来输出 \`${text}\`，出自${queue ? `从“${queue}”取出的` : ''}${it}。`,
  ended: (host) => `${host} 之后没有输出了。`,
  watch: '去看看',
  rule: '规则出处',
  of: (host, rule) => `${host}：${rule}`,
  missing: (host, name) => `${host} 没有 \`${name}\`。`,
  unsupported: (host, name) => `Loopscope 没有模拟 ${host} 上的 \`${name}\`。`,
  race: (host, decision) => `这是竞态。如果${decision}，${host} 也会输出另一种顺序。`,
  ticks: (text, count, host, otherCount, other) =>
    `两者的引擎所需的微任务数不同：到 \`${text}\` 为止，${host} 要 ${number(count)} 个，${other} 要 ${number(otherCount)} 个。`,
  queue: (host, queue, about) => `${host} 更早处理“${queue}”。${about}`,
  noRule: '各宿主最终的页面不同。分别单步执行，看看从哪里开始分歧。',
  open: '打开报告',
  openAbout: '打开“loopscope compare --json”生成的 JSON',
  notAReport: (file, why) => `${file} 不是 \`loopscope compare --json\` 的报告。${why}`,
  tooLarge: (megabytes) => `它超过了 ${number(megabytes)} MB。`,
  reportOn: (file) => `${file} 的真实运行`,
  close: '关闭',
  lists: (count, complete) => `模型列出${complete ? '' : '至少'} ${number(count)} 种顺序`,
  runsOf: (count, runs) => `${number(runs)} 次中的 ${number(count)} 次`,
  modelOrder: (order) => `模型的顺序 ${number(order)}`,
  replay: (order) => `回放顺序 ${number(order)}`,
  skipped: (runtime, reason) => `已跳过 ${runtime}：${reason}`,
} satisfies Translation<typeof compare>;
