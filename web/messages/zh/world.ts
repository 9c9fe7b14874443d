import type { world } from '../en/world.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('zh');

export default {
  preview: '模拟的页面',
  painted: '最近一次绘制的样子。',
  unpainted: '尚未绘制。',
  concealed: '预测期间只显示原始标记。',
  invitation: '在其中点击或输入，即可在这一步添加一次输入。',
  inputs: '输入',
  click: (target) => `点击 \`${target}\``,
  key: (key, target) => `在 \`${target}\` 中按 \`${key}\``,
  at: (ms) => `于 ${number(ms)} 毫秒`,
  remove: (what) => `移除 ${what}`,
  removeAll: '全部移除',
  routes: {
    about:
      '请求不会真正发出，而是由这些路由应答。路由可以是 URL、URL 的结尾，或表示其余所有的 `*`。其他 URL 会在 20 到 300 毫秒后得到模拟的 JSON。',
    add: '添加路由',
    name: 'URL 或其结尾',
    example: '/api/users',
    nameless: '请为路由填写 URL。',
    twice: '已有路由使用这个 URL。',
    status: '状态码',
    after: '延迟',
    least: '最短延迟（毫秒）',
    most: '最长延迟（毫秒）',
    ms: '毫秒',
    fail: '网络故障',
    body: '响应体',
    badStatus: '状态码是 200 到 599 之间的整数。',
    badLatency: (longest) => `延迟是 0 到 ${number(longest)} 之间的两个数，小的在前。`,
  },
  files: {
    about: '`fs` 能在脚本旁找到的文件，只存在于模拟之中。',
    add: '添加文件',
    name: '文件名',
    example: 'notes.txt',
    nameless: '请为文件命名。',
    twice: '已有同名文件。',
    content: '内容',
  },
} satisfies Translation<typeof world>;
