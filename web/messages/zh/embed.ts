import type { embedWords } from '../en/embed.ts';
import type { Translation } from '../index.ts';

export default {
  edit: '编辑',
  reset: '重置',
  open: '演练场',
  openAbout: '在 Loopscope 演练场中打开这一步',
  order: (index, count, complete) => `顺序 ${index}/${count}${complete ? '' : '+'}`,
  race: '时序可能改变这个顺序。显示下一种。',
  loadFailed: '示例的一部分加载失败。请检查网络后刷新。',
} satisfies Translation<typeof embedWords>;
