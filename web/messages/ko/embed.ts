import type { embedWords } from '../en/embed.ts';
import type { Translation } from '../index.ts';

export default {
  edit: '편집',
  reset: '초기화',
  open: '플레이그라운드',
  openAbout: 'Loopscope 플레이그라운드에서 이 단계 열기',
  order: (index, count, complete) => `순서 ${index}/${count}${complete ? '' : '+'}`,
  race: '타이밍에 따라 순서가 바뀔 수 있습니다. 다음 순서를 봅니다.',
  loadFailed: '예제의 일부를 불러오지 못했습니다. 연결을 확인한 뒤 새로 고치세요.',
} satisfies Translation<typeof embedWords>;
