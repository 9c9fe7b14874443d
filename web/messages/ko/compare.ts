import type { compare } from '../en/compare.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('ko');

export default {
  columns: '열',
  outputs: '각각의 출력',
  findings: '차이점',
  yourBrowser: '내 브라우저',
  none: '비교할 호스트를 고르세요.',
  silent: '출력 없음',
  pageText: '페이지 텍스트',
  earlier: (count) => `앞에 ${number(count)}줄 더`,
  later: (count) => `${number(count)}줄 더`,
  likeness: { wording: '위치는 같고 표현이나 값이 다름', different: '첫 번째 열과 다름' },
  agree: '이 호스트들은 보통 같은 순서로 출력합니다.',
  unfinished: (host, why) => `${host}에서는 끝까지 실행되지 않았습니다. ${why}`,
  prints: (host, text, it, queue) =>
    `${host}에서는 ${queue ? `‘${queue}’에서 꺼낸 ` : ''}${it}이 다음으로 \`${text}\` 줄을 출력합니다.`,
  ended: (host) => `${host}에서는 더 출력되지 않습니다.`,
  watch: '살펴보기',
  rule: '규칙 보기',
  of: (host, rule) => `${host}: ${rule}`,
  missing: (host, name) => `${host}에는 \`${name}\` 기능이 없습니다.`,
  unsupported: (host, name) => `Loopscope는 ${host}의 \`${name}\` 기능을 모델링하지 않습니다.`,
  race: (host, decision) => `경쟁 상태입니다. ${host}에서도 다른 순서가 나올 수 있습니다(조건: ${decision}).`,
  ticks: (text, count, host, otherCount, other) =>
    `엔진마다 드는 틱 수가 다릅니다. \`${text}\`까지 ${host}에서는 마이크로태스크 ${number(count)}개, ${other}에서는 ${number(otherCount)}개입니다.`,
  queue: (host, queue, about) => `${host}에서는 ‘${queue}’ 큐가 더 먼저 처리됩니다. ${about}`,
  noRule: '호스트마다 최종 페이지가 다릅니다. 각각 실행하며 어디서 갈라지는지 보세요.',
  open: '보고서 열기',
  openAbout: '‘loopscope compare --json’이 만든 JSON 열기',
  notAReport: (file, why) => `${file} 파일은 \`loopscope compare --json\`의 보고서가 아닙니다. ${why}`,
  tooLarge: (megabytes) => `${number(megabytes)}MB보다 큽니다.`,
  reportOn: (file) => `${file}의 실제 실행`,
  close: '닫기',
  lists: (count, complete) => `모델이 찾은 순서 ${complete ? '' : '최소 '}${number(count)}가지`,
  runsOf: (count, runs) => `${number(runs)}회 중 ${number(count)}회`,
  modelOrder: (order) => `모델의 ${number(order)}번 순서`,
  replay: (order) => `${number(order)}번 순서 재생`,
  skipped: (runtime, reason) => `${runtime} 건너뜀: ${reason}`,
} satisfies Translation<typeof compare>;
