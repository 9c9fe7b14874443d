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
    sourceBytes: (limit) => `코드가 한도인 ${number(limit)}바이트보다 깁니다.`,
    realTime: (limit) => `실행이 ${number(limit / 1000)}초 동안 계산한 뒤 멈춥니다.`,
  },
  tooDeep: '코드의 중첩이 너무 깊어 스택이 부족합니다.',
  aborted: '실행을 중지했습니다. 앞부분의 단계는 남아 있습니다.',
  further: '더 실행',
  hints: {
    'curly-quotes': (mark) => `\`${mark}\` 문자는 둥근 따옴표입니다. JavaScript에는 곧은 따옴표를 써야 합니다.`,
    'full-width': (mark) => `\`${mark}\` 문자는 JavaScript의 문장 부호와 모양만 비슷합니다. ASCII 문자를 써야 합니다.`,
    'zero-width': (code) => `코드에 보이지 않는 문자(${code})가 있습니다.`,
    'html-entities': (entity) => `\`${entity}\` 부분은 원래 문자 대신 복사된 HTML 이스케이프입니다.`,
    'line-numbers': () => '줄 번호가 코드와 함께 복사되었습니다.',
    placeholder: (dots) => `\`${dots}\` 표시는 생략된 코드를 뜻합니다.`,
    jsx: () => 'JSX에는 컴파일러와 React 같은 라이브러리가 필요합니다. Loopscope는 둘 다 실행하지 않습니다.',
    'await-outside-async': () => '이 `await`를 감싼 함수 앞에 `async`를 붙여야 합니다.',
    'typescript-code': () =>
      '타입은 무시하지만 열거형과 매개변수 속성은 별도의 코드를 만듭니다. 먼저 JavaScript로 바꾸세요.',
    'typescript-error': () => 'TypeScript로 읽으면 코드가 잘못된 곳은 여기입니다.',
    'html-page': () => 'HTML 페이지이므로 브라우저가 필요합니다.',
    package: (name) => `\`${name}\` 패키지는 여기에 설치되어 있지 않습니다. 필요한 코드를 직접 붙여 넣으세요.`,
    'other-file': (name) => `\`${name}\` 파일은 여기에 없습니다. 가져오는 문장 자리에 그 코드를 붙여 넣으세요.`,
    undeclared: (name) => `\`${name}\` 이름은 선언된 적이 없습니다. 튜토리얼 앞부분에 나온 것일 수 있습니다.`,
    misspelled: (name) => `선언된 적이 없는 이름입니다. \`${name}\` 이름을 쓰려던 것인가요?`,
    'other-host': (name) => `\`${name}\` 기능은 이 실행 환경에는 없고 다른 환경에 있습니다.`,
    'newer-host': (name) => `이 실행 환경에는 \`${name}\` 기능이 없지만 같은 종류의 다른 환경에는 있습니다.`,
    'missing-element': (selector) => `페이지에 \`${selector}\` 선택자와 일치하는 요소가 없습니다.`,
    'call-depth': (limit) =>
      `호출이 ${limit}단계까지 깊어져 여기서는 RangeError가 발생합니다. 실제 엔진의 한도는 저마다 다르며 대개 10,000 안팎입니다.`,
    nesting: () =>
      '매우 깊은 재귀나 중첩된 데이터 때문에 RangeError가 발생했습니다. 실제 엔진은 저마다 한도가 다릅니다.',
  },
  fix: '고치기',
  addElement: '추가',
  switchHost: (host) => `${host}에서 실행`,
  autoHost: (host, api) => `코드가 ${api ? `\`${api}\` 기능을` : '그 API를'} 쓰므로 ${host} 환경으로 바꿨습니다.`,
  undo: '되돌리기',
} satisfies Translation<typeof problems>;
