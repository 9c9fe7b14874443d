import type { steps } from '../en/steps.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('ko');

export default {
  items: {
    script: {
      label: '스크립트',
      noun: '스크립트 본문',
      start: () => '스크립트가 시작됩니다. 끝날 때까지 다른 것은 실행될 수 없습니다.',
    },
    module: {
      label: '모듈',
      noun: '모듈',
      start: () => '모듈이 시작됩니다. 끝나거나 `await`를 만날 때까지 다른 것은 실행될 수 없습니다.',
    },
    // biome-ignore lint/suspicious/noThenProperty: it is no function, so this is no thenable
    then: {
      noun: '`then` 콜백',
      enqueue: ({ it }) => `프로미스가 처리되었으므로 ${it}이 마이크로태스크 큐에 들어갑니다.`,
    },
    catch: {
      noun: '`catch` 콜백',
      enqueue: ({ it }) => `프로미스가 거부되었으므로 ${it}이 마이크로태스크 큐에 들어갑니다.`,
    },
    finally: {
      noun: '`finally` 콜백',
      enqueue: ({ it }) => `프로미스의 결과가 정해졌으므로 ${it}이 마이크로태스크 큐에 들어갑니다.`,
    },
    forward: {
      noun: '다른 프로미스의 결과를 정하는 작업',
      enqueue: () =>
        '이 핸들러는 다른 프로미스의 `resolve` 또는 `reject`입니다. 호출하는 데 마이크로태스크가 하나 듭니다.',
    },
    'pass-through': {
      label: '전달',
      noun: '숨은 전달 작업',
      enqueue: () =>
        '체인의 이 고리에는 이 결과를 받을 핸들러가 없습니다. 그대로 넘기는 데에도 마이크로태스크 하나가 듭니다.',
      start: () => '숨은 작업이 결과를 그대로 체인의 다음 프로미스에 넘깁니다.',
    },
    await: {
      noun: '함수의 나머지 부분',
      enqueue: ({ it }) => `기다리던 값이 처리되었으므로 ${it}이 마이크로태스크 큐에 들어갑니다.`,
    },
    'resolve-thenable': {
      label: '구독',
      noun: '`then`을 호출하는 숨은 작업',
      enqueue: () =>
        '다른 프로미스로 resolve된 프로미스는 그것을 구독해야 합니다. 여기에 첫 번째 추가 마이크로태스크가 듭니다.',
      start: () => '숨은 작업이 안쪽 프로미스의 `then`을 호출해 바깥 프로미스가 따를 수 있게 합니다.',
    },
    adopt: {
      label: '결과 복사',
      noun: '결과를 복사하는 숨은 작업',
      enqueue: () =>
        '안쪽 프로미스가 처리되었습니다. 그 결과를 바깥으로 복사하는 데 두 번째 추가 마이크로태스크가 듭니다.',
      start: () => '숨은 작업이 안쪽 프로미스의 결과를 바깥 프로미스에 전합니다.',
    },
    combinator: {
      label: '수집',
      noun: '결과를 모으는 숨은 작업',
      enqueue: () =>
        '`Promise.all`, `race`, `any`, `allSettled`의 입력 하나가 처리되었습니다. 마이크로태스크가 이를 알립니다.',
      start: () => '숨은 작업이 입력 하나의 결과를 결합된 프로미스에 알립니다.',
    },
    internal: {
      label: '내부',
      noun: '숨은 프로미스 작업',
      enqueue: () => '내장 기능이 여기서 자체 프로미스를 쓰며, 여기에도 똑같이 마이크로태스크가 듭니다.',
      start: () => '내장 기능의 숨은 작업이 실행됩니다. 여러분의 코드는 들어 있지 않습니다.',
    },
    microtask: { noun: '`queueMicrotask` 콜백' },
  },
  places: {
    microtask: {
      label: '마이크로태스크',
      about: '프로미스 콜백입니다. 스택이 빌 때마다 다음 태스크보다 먼저 모두 실행됩니다.',
    },
  },
  phases: {
    main: { label: '스크립트', about: '루프는 아직 시작되지 않았습니다. 스크립트가 먼저 실행됩니다.' },
    exit: { label: '종료', about: '루프를 살려 두는 것이 없으므로 루프가 멈춥니다.' },
  },
  decisions: {
    first: { say: ({ items, answer }) => `${items[answer]?.it ?? '다른 대기 작업'}이 먼저 준비됨` },
    passed: {
      say: ({ items, outcome }) => `${items[0]?.it ?? '대기 작업'}이 ${outcome ? '이미 만료됨' : '아직 만료되지 않음'}`,
    },
  },
  unknownNoun: (kind) => `\`${kind}\` 콜백`,
  it: (noun, name, line) => (name ? `${noun}(\`${name}\`)` : line ? `${line}번 줄의 ${noun}` : noun),
  anonymous: '익명 함수',
  topLevel: '최상위 코드',
  statement: (line) => `${line}번 줄을 실행합니다.`,
  call: (name) => `${name} 호출로 스택 맨 위에 프레임이 쌓입니다.`,
  callNative: (name) => `내장 함수 ${name} 호출로 스택 맨 위에 프레임이 쌓입니다.`,
  enter: (name) => `${name}의 프레임이 스택에 올라갑니다.`,
  return: (name) => `${name}의 실행이 끝나 스택에서 빠집니다.`,
  returnLast: (name) => `${name}의 실행이 끝나고 스택이 비었습니다.`,
  throw: (name) => `${name}에서 오류가 던져져 프레임이 스택에서 빠집니다.`,
  await: (name) => `${name}의 실행이 \`await\`에 이르러 스택을 떠납니다. 나머지는 마이크로태스크에서 실행됩니다.`,
  yield: (name) => `${name}의 실행이 \`yield\`에서 멈추고, 다음 값을 요청받을 때까지 스택을 떠납니다.`,
  resume: (name) => `${name}의 프레임이 스택으로 돌아와 멈춘 곳부터 이어집니다.`,
  fold: (count) => `이 반복문의 나머지 ${number(count)}단계를 하나로 접었습니다.`,
  wait: ({ it }) => `${it}은 큐 밖에서 기다립니다. 그동안 자바스크립트는 계속 실행됩니다.`,
  enqueue: ({ it, to }) => `${it}이 ‘${to}’ 큐의 맨 뒤에 들어갑니다.`,
  cancel: ({ it }) => `${it}이 취소되어 실행되지 않습니다.`,
  start: ({ it, from }) => (from ? `스택이 비었으므로 루프가 ‘${from}’에서 ${it}을 꺼냅니다.` : `${it}이 시작됩니다.`),
  startMicrotask: ({ it }) => `마이크로태스크는 어떤 태스크보다 먼저이므로 지금 ${it}이 실행됩니다.`,
  finish: ({ it }) => `${it}이 끝났습니다.`,
  phase: (label) => `루프가 ${label} 페이즈에 들어갑니다.`,
  idle: (ms, item) =>
    `준비된 것이 없으므로 루프가 ${item ? `${item.it}이 준비될 때까지 ` : ''}${number(ms)}ms 동안 잠듭니다.`,
  note: (rule, data) => `호스트가 \`${rule}\` 규칙을 적용합니다${data ? `: ${data}` : ''}.`,
  decision: (topic, answer) => `호스트가 \`${topic}\` 선택에서 ${answer + 1}번째 길을 택함`,
  promiseCreated: '새 프로미스가 만들어집니다. 대기 상태입니다.',
  promiseLocked: '프로미스가 다른 프로미스로 resolve됩니다. 대기 상태로 남아 그 프로미스를 따릅니다.',
  promiseFulfilled: (value) => `프로미스가 ${value ? `\`${value}\` 값으로 ` : ''}이행됩니다.`,
  promiseRejected: (value) => `프로미스가 ${value ? `\`${value}\` 사유로 ` : ''}거부됩니다.`,
  reactionAdded: ({ it }) => `${it}이 프로미스에 연결됩니다. 프로미스가 처리된 뒤에야 큐에 들어갑니다.`,
  output: (text) => (text ? `\`${text}\` 줄이 출력됩니다.` : '한 줄이 출력됩니다.'),
  paint: '브라우저가 화면을 그립니다. 페이지의 변경은 이제야 보입니다.',
  end: {
    idle: '실행할 것도 기다릴 것도 남지 않았습니다. 프로그램이 끝났습니다.',
    exit: '프로세스가 종료됩니다. 아직 기다리던 것은 실행되지 않습니다.',
    uncaught: '잡히지 않은 오류로 프로그램이 끝납니다.',
    'syntax-error': '코드에 구문 오류가 있어 아무것도 실행되지 않습니다.',
    unsupported: 'Loopscope가 모델링하지 않는 API에서 실행이 멈춥니다.',
    limit: '프로그램이 끝나기 전에 여기서 실행이 멈춥니다.',
  },
} satisfies Translation<typeof steps>;
