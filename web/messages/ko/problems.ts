import type { problems } from '../en/problems.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('ko');

export default {
  running: (operations) => `아직 실행 중: 지금까지 연산 ${number(operations)}회.`,
  runningQuietly: '아직 실행 중…',
  stop: '중지',
  failure: (reason) => `실행할 수 없습니다. ${reason}`,
  reset: '설정 초기화',
  retry: '다시 시도',
  at: (line, column) => `${line}번 줄${column ? ` ${column}열` : ''}`,
  uncaught: (message) => `잡히지 않은 오류로 프로그램이 끝났습니다: ${message}`,
  unsupported: (api) =>
    `Loopscope는 \`${api}\` 기능을 모델링하지 않아 여기서 멈춥니다. 코드에는 문제가 없을 수 있습니다.`,
  endless: {
    code: (starved) =>
      `이 코드는 스택을 돌려주지 않습니다.${starved ? ` 그래서 ${starved}이 실행될 수 없습니다.` : ''}`,
    microtasks: (starved) =>
      `마이크로태스크 큐가 비지 않습니다.${starved ? ` 그래서 ${starved}이 실행될 수 없습니다.` : ''}`,
    tasks: () => '프로그램이 계속 새 작업을 예약합니다.',
  },
  limits: {
    steps: (limit) => `기록이 한도인 ${number(limit)}단계에서 멈춥니다.`,
    operations: (limit) => `실행이 한도인 연산 ${number(limit)}회에서 멈춥니다.`,
    callbacks: (limit) => `실행이 한도인 콜백 ${number(limit)}개에서 멈춥니다.`,
    time: (limit) => `실행이 가상 시간 ${number(limit / 1000)}초 뒤에 멈춥니다.`,
    heapBytes: (limit) => `실행이 메모리 한도 ${number(limit / 2 ** 20)}MiB에서 멈춥니다.`,
    outputLines: (limit) => `실행이 출력 한도 ${number(limit)}줄에서 멈춥니다.`,
    outputBytes: (limit) => `실행이 출력 한도 ${number(limit)}바이트에서 멈춥니다.`,
    callDepth: (limit) => `실행이 중첩 호출 한도 ${number(limit)}개에서 멈춥니다.`,
    sourceBytes: (limit) => `코드가 한도인 ${number(limit)}바이트보다 깁니다.`,
    realTime: (limit) => `실행이 ${number(limit / 1000)}초 동안 계산한 뒤 멈춥니다.`,
  },
  aborted: '실행을 중지했습니다. 앞부분의 단계는 남아 있습니다.',
  further: '더 실행',
  fix: '고치기',
  addElement: '추가',
  switchHost: (host) => `${host}에서 실행`,
  autoHost: (host, api) => `코드가 ${api ? `\`${api}\` 기능을` : '그 API를'} 쓰므로 ${host} 환경으로 바꿨습니다.`,
  undo: '되돌리기',
} satisfies Translation<typeof problems>;
