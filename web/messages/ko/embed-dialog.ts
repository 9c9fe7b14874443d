import type { embedDialog } from '../en/embed-dialog.ts';
import type { Translation } from '../index.ts';

export default {
  embed: '임베드',
  title: '이 예제 임베드하기',
  form: '형식',
  forms: { element: '요소', frame: 'Iframe' },
  about: {
    element: 'HTML이나 Markdown용입니다. 어떤 너비에도 맞고, 페이지 전체에 `script` 태그 하나면 됩니다.',
    frame: '스크립트를 허용하지 않는 사이트용입니다. 주소에 코드가 담기므로 아무것도 업로드되지 않습니다.',
  },
  panelsLabel: '표시',
  panels: {
    stack: '콜 스택',
    queues: '큐',
    console: '콘솔',
    loop: '이벤트 루프',
    timeline: '타임라인',
    heap: '힙',
    promises: '프로미스',
    real: '실제 브라우저',
  },
  optionsLabel: '옵션',
  options: { step: '이 단계에서 시작', autoplay: '자동 재생', predict: '먼저 예측', editable: '편집 허용' },
  themes: { auto: '자동', light: '밝게', dark: '어둡게' },
  code: '붙여 넣을 코드',
  preview: '미리 보기',
  frameTitle: '한 단계씩 보는 자바스크립트 이벤트 루프',
  local: '이 주소는 이 컴퓨터에서만 동작합니다. `loopscope export`로 만든 파일을 게시하고 그 주소를 쓰세요.',
} satisfies Translation<typeof embedDialog>;
