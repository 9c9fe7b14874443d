import type { world } from '../en/world.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('ko');

export default {
  preview: '시뮬레이션된 페이지',
  painted: '마지막으로 그려진 모습입니다.',
  unpainted: '아직 그려지지 않았습니다.',
  concealed: '예측하는 동안에는 작성된 마크업 그대로 보여 줍니다.',
  invitation: '여기를 클릭하거나 입력하면 이 단계에 입력이 추가됩니다.',
  inputs: '입력',
  click: (target) => `\`${target}\` 클릭`,
  key: (key, target) => `\`${target}\`에서 \`${key}\` 키`,
  at: (ms) => `${number(ms)}ms 시점`,
  remove: (what) => `${what} 제거`,
  removeAll: '모두 제거',
  routes: {
    about:
      '네트워크에는 아무것도 보내지 않고 이 라우트들이 대신 응답합니다. 라우트는 URL, URL의 끝부분, 또는 나머지를 뜻하는 `*`입니다. 그 밖의 URL은 20~300ms 뒤에 모의 JSON을 받습니다.',
    add: '라우트 추가',
    name: 'URL 또는 그 끝부분',
    example: '/api/users',
    nameless: '라우트의 URL을 입력하세요.',
    twice: '같은 URL의 라우트가 이미 있습니다.',
    status: '상태',
    after: '지연',
    least: '최소 지연(ms)',
    most: '최대 지연(ms)',
    ms: 'ms',
    fail: '네트워크 오류',
    body: '본문',
    badStatus: '상태 코드는 200부터 599까지의 정수입니다.',
    badLatency: (longest) => `지연은 0부터 ${number(longest)}까지의 수 두 개이며, 작은 수가 먼저입니다.`,
  },
  files: {
    about: '`fs`가 스크립트 옆에서 찾는 파일입니다. 시뮬레이션 안에만 존재합니다.',
    add: '파일 추가',
    name: '파일 이름',
    example: 'notes.txt',
    nameless: '파일 이름을 입력하세요.',
    twice: '같은 이름의 파일이 이미 있습니다.',
    content: '내용',
  },
} satisfies Translation<typeof world>;
