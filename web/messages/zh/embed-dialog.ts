import type { embedDialog } from '../en/embed-dialog.ts';
import type { Translation } from '../index.ts';

export default {
  embed: '嵌入',
  title: '嵌入这个示例',
  form: '形式',
  forms: { element: '元素', frame: 'Iframe' },
  about: {
    element: '适用于 HTML 或 Markdown。能适应任何栏宽，整页只需一个 `script` 标签。',
    frame: '适用于不允许脚本的网站。代码就在地址里，不会上传任何内容。',
  },
  panelsLabel: '显示',
  panels: {
    stack: '调用栈',
    queues: '队列',
    console: '控制台',
    loop: '事件循环',
    timeline: '时间线',
    heap: '堆',
    promises: 'Promise',
    real: '真实浏览器',
  },
  optionsLabel: '选项',
  options: { step: '从这一步开始', autoplay: '自动播放', predict: '先预测', editable: '允许编辑' },
  themes: { auto: '自动', light: '浅色', dark: '深色' },
  code: '要粘贴的代码',
  preview: '预览',
  frameTitle: '一步步看 JavaScript 事件循环',
  local: '这个地址只在你的电脑上有效。请发布 `loopscope export` 导出的文件，并改用它们的地址。',
} satisfies Translation<typeof embedDialog>;
