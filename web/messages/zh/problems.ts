import type { problems } from '../en/problems.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('zh');

export default {
  running: (operations) => `仍在运行：已执行 ${number(operations)} 次操作。`,
  runningQuietly: '仍在运行…',
  stop: '停止',
  failure: (reason) => `无法运行。${reason}`,
  reset: '重置设置',
  retry: '重试',
  at: (line, column) => `第 ${line} 行${column ? `第 ${column} 列` : ''}`,
  uncaught: (message) => `未捕获的错误终止了程序：${message}`,
  unsupported: (api) => `Loopscope 没有模拟 \`${api}\`，运行到此停止。你的代码未必有问题。`,
  endless: {
    code: (starved) => `这段代码一直占着栈${starved ? `，所以${starved}无法执行` : ''}。`,
    microtasks: (starved) => `微任务队列始终清不空${starved ? `，所以${starved}无法执行` : ''}。`,
    tasks: () => '程序在不断安排新的工作。',
  },
  limits: {
    steps: (limit) => `记录达到 ${number(limit)} 步的上限，到此为止。`,
    operations: (limit) => `运行达到 ${number(limit)} 次操作的上限，到此为止。`,
    callbacks: (limit) => `运行达到 ${number(limit)} 个回调的上限，到此为止。`,
    time: (limit) => `运行在虚拟时间 ${number(limit / 1000)} 秒后停止。`,
    heapBytes: (limit) => `运行达到 ${number(limit / 2 ** 20)} MiB 的内存上限，到此为止。`,
    outputLines: (limit) => `运行达到 ${number(limit)} 行输出的上限，到此为止。`,
    outputBytes: (limit) => `运行达到 ${number(limit)} 字节输出的上限，到此为止。`,
    callDepth: (limit) => `运行达到 ${number(limit)} 层嵌套调用的上限，到此为止。`,
    sourceBytes: (limit) => `代码超过了 ${number(limit)} 字节的上限。`,
    realTime: (limit) => `运行在计算 ${number(limit / 1000)} 秒后停止。`,
  },
  aborted: '你停止了运行，开头的步骤已保留。',
  further: '继续运行',
  fix: '修复',
  addElement: '添加',
  switchHost: (host) => `在 ${host} 上运行`,
  autoHost: (host, api) => `已切换到 ${host}，因为代码用到了${api ? ` \`${api}\`` : '它的 API'}。`,
  undo: '撤销',
} satisfies Translation<typeof problems>;
