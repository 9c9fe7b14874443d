import type { orders } from '../en/orders.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('ko');

export default {
  possible: (count) => `가능한 순서 ${number(count)}가지`,
  atLeast: (count) => `순서 최소 ${number(count)}가지`,
  searching: (found) => (found > 1 ? `지금까지 ${number(found)}가지…` : '탐색 중…'),
  failed: '탐색 실패',
  within: (ms) => `최대 ${number(ms)}ms 지연`,
  showing: (order) => `${number(order)}번 표시 중`,
  assumes: ({ lateness, io }) =>
    `루프는 최대 ${number(lateness)}ms 늦고 I/O는 최대 ${number(io)}ms 걸린다고 가정합니다.`,
  window: { lateness: '루프 한 회차가 늦어질 수 있는 시간(ms)', io: '파일 읽기 같은 I/O에 걸릴 수 있는 시간(ms)' },
  latencies: '요청은 라우트에 정한 범위 안에서 얼마든 걸릴 수 있습니다. 라우트가 없으면 20~300ms입니다.',
  usualTiming: '기본 타이밍으로 되돌리기',
  progress: (runs, found) => `${number(runs)}회 실행${found ? `, ${number(found)}가지 발견` : ''}`,
  cancel: '취소',
  further: '더 탐색',
  cut: '탐색이 도중에 끝났으므로 순서가 더 있을 수 있습니다.',
  unfinished: '프로그램이 끝까지 실행되어야 순서를 나열합니다.',
  concealed: '예측하는 동안에는 숨깁니다.',
  usual: '보통',
  page: '페이지:',
  silent: '출력 없음',
  order: (order) => `${number(order)}번 순서`,
  more: (count) => `더 보기(${number(count)}개 남음)`,
  parts: (here, other, there) => `여기서는 ${here}. ${number(other)}번 순서에서는 ${there}.`,
  partingStep: '갈라지는 단계',
  against: '비교 대상',
  rule: '규칙 보기',
} satisfies Translation<typeof orders>;
