import type { predictWords } from '../en/predict.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('zh');

export default {
  about: '隐藏输出，先猜一猜',
  title: '会输出什么？',
  way: '作答方式',
  ways: { type: '输入', order: '排序' },
  guess: '你的猜测',
  placeholder: '每行输出写一行',
  pickFirst: '按输出的顺序依次点选各行。',
  pool: '剩余的行',
  takeBack: (position, text) => `撤回第 ${position} 行：${text}`,
  noCode: '粘贴一段代码。在你猜之前，它的输出会一直隐藏。',
  broken: '请先修正代码：它现在还不能运行。',
  check: '检查',
  checking: '检查中…',
  reveal: '显示输出',
  again: '再试一次',
  right: '答对了！',
  rightOtherOrder: '答对了！这段代码不止一种顺序，你的是其中之一。',
  wrong: (line) => `你的猜测从输出的第 ${number(line)} 行开始出错。`,
  tooShort: '到这里都对，但后面还有输出。',
  tooLong: '实际输出比你猜的短。',
  unsure: '对其他顺序的搜索提前结束了，所以你的顺序仍有可能出现。',
  goThere: '跳到那一步',
  printed: '实际输出',
  nothing: '（无）',
  same: '正确',
  differs: '错误',
} satisfies Translation<typeof predictWords>;
