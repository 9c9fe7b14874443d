import type { tabWords } from '../en/tabs.ts';
import type { Translation } from '../index.ts';

export default {
  preview: '页面',
  routes: '路由',
  files: '文件',
  orders: '顺序',
  real: '真实浏览器',
  compare: '并排对比',
} satisfies Translation<typeof tabWords>;
