import type { tabWords } from '../en/tabs.ts';
import type { Translation } from '../index.ts';

export default {
  preview: '페이지',
  routes: '라우트',
  files: '파일',
  orders: '순서',
  real: '실제 브라우저',
  compare: '나란히 비교',
} satisfies Translation<typeof tabWords>;
