import type { galleryWords } from '../en/gallery.ts';
import type { Translation } from '../index.ts';

export default {
  about: '콜 스택에서 Node의 페이즈까지 이어지는 과정입니다. 레슨을 열어도 작성하던 코드는 ‘초안’에 남습니다.',
  chapters: {
    stack: '스택과 힙',
    tasks: '싱글 스레드, 타이머, 이벤트',
    promises: '프로미스와 마이크로태스크',
    async: 'async와 await',
    browser: '브라우저에서',
    node: 'Node.js에서',
  },
  position: (lesson, lessons) => `레슨 ${lessons}개 중 ${lesson}번째`,
  opened: '열어 본 레슨',
  previous: '이전 레슨',
  next: '다음 레슨',
  close: '레슨 설명 닫기',
  explain: '해설',
  show: (panel) => `‘${panel}’ 열기`,
  changed: '코드가 레슨과 달라졌습니다.',
  restore: '원본 열기',
} satisfies Translation<typeof galleryWords>;
