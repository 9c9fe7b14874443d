import type { node } from '../en/node.ts';
import { numbers, type Translation } from '../index.ts';
import type { StepFacts } from '../words.ts';

const { number } = numbers('ko');

const timer = {
  enqueue: ({ it }: StepFacts) => `timers 단계에서 보니 ${it}이 실행될 시간이 되었습니다.`,
  cancel: ({ it }: StepFacts) => `타이머가 해제되어 ${it}은 실행되지 않습니다.`,
};
const job = {
  wait: ({ detail, to }: StepFacts) => `\`${detail}\` 작업은 다른 스레드가 할 일이므로 ‘${to}’에 들어갑니다.`,
  enqueue: ({ detail }: StepFacts) => `스레드가 \`${detail}\` 작업을 마쳤습니다. 결과는 poll 단계를 기다립니다.`,
  start: ({ detail }: StepFacts) => `poll 단계가 \`${detail}\` 작업의 결과를 자바스크립트에 돌려줍니다.`,
};
const request = {
  wait: ({ detail }: StepFacts) => `\`${detail}\` 요청을 보냈습니다. 기다리는 동안 스레드는 필요 없습니다.`,
  enqueue: ({ detail }: StepFacts) => `\`${detail}\` 요청의 응답이 와서 poll이 이를 받습니다.`,
  cancel: ({ detail }: StepFacts) => `\`${detail}\` 요청이 중단됩니다.`,
};
const handle = { cancel: ({ it }: StepFacts) => `${it}이 닫혀 poll이 더 이상 지켜보지 않습니다.` };

export default {
  items: {
    timeout: {
      ...timer,
      noun: '`setTimeout` 콜백',
      wait: ({ it, delay = 0 }) =>
        `Node가 ${it}을 ${number(delay)}ms 타이머 목록에 넣습니다. 아직 어느 큐에도 없습니다.`,
    },
    interval: {
      ...timer,
      noun: '`setInterval` 콜백',
      wait: ({ it, delay = 0 }) => `Node가 다음 차례를 위해 ${it}을 ${number(delay)}ms 타이머 목록에 넣습니다.`,
    },
    sleep: {
      ...timer,
      noun: '`timers/promises` 타임아웃',
      wait: ({ it, delay = 0 }) => `Node가 ${it}을 ${number(delay)}ms로 맞춥니다. 시간이 되면 프로미스를 이행합니다.`,
    },
    'abort-timeout': {
      ...timer,
      noun: '`AbortSignal` 타임아웃',
      wait: ({ it, delay = 0 }) => `Node가 ${it}을 ${number(delay)}ms로 맞춥니다. 프로세스 종료를 막지는 않습니다.`,
    },
    'socket-timeout': {
      ...timer,
      noun: '소켓 타임아웃',
      wait: ({ it, delay = 0 }) => `소켓이 ${number(delay)}ms 동안 조용하면 ${it}이 발생합니다.`,
    },
    immediate: {
      noun: '`setImmediate` 콜백',
      enqueue: ({ it }) => `${it}이 poll 다음에 오는 check 단계를 기다립니다.`,
    },
    recovery: {
      noun: '빈 immediate 콜백',
      enqueue: () => '예외로 끊긴 일에도 차례가 오도록 Node가 빈 immediate를 큐에 넣습니다.',
    },
    tick: {
      noun: '`process.nextTick` 콜백',
      enqueue: ({ it }) => `${it}이 틱 큐에 들어갑니다. 루프는 이 큐를 비운 뒤에야 넘어갑니다.`,
      start: ({ it }) => `Node는 마이크로태스크보다 틱 큐를 먼저 비우므로 지금 ${it}이 실행됩니다.`,
    },
    'library-tick': {
      noun: '내장 틱',
      enqueue: () => 'Node의 내장 모듈이 `process.nextTick`으로 일을 미룹니다.',
      start: () => 'Node 내장 모듈의 틱이 실행됩니다. 스트림과 소켓의 많은 이벤트가 이렇게 발생합니다.',
    },
    loader: {
      noun: '모듈 로더의 숨은 작업',
      enqueue: () => 'Node의 모듈 로더는 프로미스로 되어 있어 마이크로태스크가 하나 더 필요합니다.',
    },
    'process-event': {
      noun: '`process` 이벤트 콜백',
      start: ({ detail }) => `Node가 \`process\`에서 \`${detail}\` 이벤트를 발생시킵니다.`,
    },
    fs: { ...job, noun: '파일 작업' },
    crypto: { ...job, noun: '`crypto` 작업' },
    zlib: { ...job, noun: '`zlib` 작업' },
    dns: { ...job, noun: '이름 조회 작업' },
    fetch: { ...request, noun: '`fetch` 응답' },
    http: { ...request, noun: 'HTTP 응답' },
    server: {
      ...handle,
      noun: '서버 핸들',
      wait: ({ detail }) => `서버가 \`${detail}\`에서 대기합니다. poll이 새 연결을 지켜봅니다.`,
    },
    socket: {
      ...handle,
      noun: '소켓',
      wait: ({ it }) => `poll이 ${it}을 지켜봅니다. 소켓에는 풀의 스레드가 필요 없습니다.`,
    },
    port: { ...handle, noun: '메시지 포트 핸들', wait: ({ it }) => `poll이 ${it}에 오는 메시지를 지켜봅니다.` },
    'socket-event': {
      noun: '소켓 이벤트 콜백',
      enqueue: ({ detail }) => `poll이 준비된 소켓을 찾았습니다. 이벤트는 \`${detail}\`입니다.`,
    },
    'socket-shutdown': {
      noun: '소켓 종료 작업',
      enqueue: () => '소켓에 더 쓸 것이 없습니다. libuv가 pending 단계에서 쓰는 쪽을 닫습니다.',
    },
    'socket-written': {
      noun: '쓰기의 후속 작업',
      enqueue: () => '데이터는 바로 나가지만 이 libuv는 pending 단계에서 소켓을 한 번 더 살핍니다.',
    },
    message: { noun: '포트 메시지 전달', enqueue: () => '포트에 메시지가 있어 poll 단계에서 전달합니다.' },
    close: {
      noun: '닫기 콜백',
      enqueue: ({ detail }) => `\`${detail}\` 핸들이 닫히는 중입니다. 콜백은 close 단계를 기다립니다.`,
    },
  },
  places: {
    microtask: {
      label: '마이크로태스크',
      about: '프로미스 콜백입니다. 틱 큐가 비면 루프가 넘어가기 전에 모두 실행됩니다.',
    },
    tick: {
      label: 'nextTick 큐',
      about: '어느 단계에도 속하지 않습니다. Node가 콜백 뒤에 마이크로태스크보다 먼저 비웁니다.',
    },
    timer: { label: '만료된 타이머', about: '이번 timers 단계에서 실행할 타이머입니다.' },
    pending: { label: '보류된 콜백', about: 'libuv가 미뤄 둔 I/O 콜백입니다.' },
    poll: { label: 'I/O 콜백', about: '끝난 I/O입니다. poll 단계가 전달합니다.' },
    immediate: {
      label: 'Immediate 큐',
      about: 'check 단계에서 실행됩니다. 그 도중에 추가된 것은 다음 번을 기다립니다.',
    },
    close: { label: '닫기 콜백', about: '닫히는 중인 소켓, 서버, 포트입니다. close 단계에서 마무리됩니다.' },
    timers: { label: '타이머', about: '지연 시간마다 목록이 하나씩 있습니다. Node는 timers 단계에서만 확인합니다.' },
    pool: {
      label: '스레드 풀',
      about: '파일, `crypto`, 이름 조회 작업을 하는 스레드입니다. 따로 정하지 않으면 네 개입니다.',
    },
    'pool-queue': { label: '풀 대기열', about: '빈 스레드를 기다리는 작업입니다.' },
    handles: {
      label: '열린 핸들',
      about: 'poll이 지켜보는 서버, 소켓, 포트입니다. `unref`하지 않으면 프로세스를 살려 둡니다.',
    },
    network: { label: '네트워크', about: '다른 컴퓨터로 보낸 요청입니다. 스레드 없이 기다립니다.' },
  },
  phases: {
    timers: { label: '타이머', about: 'timers 단계: 루프가 시계를 읽고 시간이 된 타이머를 실행합니다.' },
    pending: { label: '보류', about: 'pending 단계: 미뤄 둔 I/O 콜백을 실행합니다.' },
    idle: { label: '유휴', about: 'idle과 prepare 단계: Node 내부용이며 여러분의 코드는 실행하지 않습니다.' },
    poll: { label: '폴', about: 'poll 단계: 루프가 끝난 I/O를 거둡니다. 루프는 여기서만 잠듭니다.' },
    check: { label: '체크', about: 'check 단계: 지금까지 큐에 들어온 immediate를 실행합니다.' },
    close: { label: '닫기', about: 'close 단계: 닫힌 핸들의 콜백을 실행합니다.' },
  },
  notes: {
    'poll-timeout': {
      say: ({ text, amount, item }) =>
        ({
          timer: `poll은 ${item?.it ?? '다음 타이머 목록'}의 시간이 될 때까지 최대 ${number(amount)}ms 블로킹합니다. I/O가 있으면 더 일찍 깹니다.`,
          io: '타이머가 없으므로 poll은 I/O가 끝날 때까지 블로킹합니다.',
          'for-ever': 'poll이 영원히 블로킹합니다. 열린 핸들이 프로세스를 살려 두지만 여기에는 깨워 줄 것이 없습니다.',
          immediate: 'immediate가 check 단계를 기다리고 있어 poll은 블로킹하지 않습니다.',
          pending: '보류된 콜백이 기다리고 있어 poll은 블로킹하지 않습니다.',
          closing: '닫히는 중인 핸들이 있어 poll은 블로킹하지 않습니다.',
          ready: '준비된 I/O가 있어 poll은 블로킹할 필요가 없습니다.',
          'start-up': 'Node가 시작하며 남긴 일이 깨우므로 첫 poll은 블로킹하지 않습니다.',
        })[text] ?? '루프를 살려 둘 것이 남지 않아 poll은 블로킹하지 않습니다.',
      blocks: ({ text, amount }) =>
        ({
          timer: `≤ ${number(amount)}ms: 다음 타이머`,
          io: 'I/O가 끝날 때까지',
          'for-ever': '영원히: 열린 핸들',
          immediate: '0ms: immediate 대기',
          pending: '0ms: 보류된 콜백',
          closing: '0ms: 닫히는 핸들',
          ready: '0ms: I/O 준비됨',
          'start-up': '0ms: 시작 작업',
        })[text] ?? '0ms: 남은 일 없음',
    },
    'delay-is-one': {
      say: () => 'Node에는 0ms 타이머가 없습니다. 지연 시간이 없거나 1보다 작거나 범위를 벗어나면 1ms가 됩니다.',
    },
    'list-overtakes': {
      say: ({ amount }) =>
        `Node는 ${number(amount)}ms 목록에서 만료된 것을 모두 실행하므로 이 타이머가 다른 목록의 더 이른 타이머를 앞지릅니다.`,
    },
    unref: {
      say: ({ item }) => `\`unref\` 뒤에는 다른 무언가가 그때까지 루프를 살려 두어야만 ${item?.it}이 실행됩니다.`,
    },
    'drain-after-batch': {
      say: () => 'Node 10은 묶음 전체를 끝낸 뒤에 틱과 마이크로태스크를 실행합니다. Node 11부터는 여기서 실행합니다.',
    },
    'module-microtasks-first': {
      say: () => 'ES 모듈은 마이크로태스크 안에서 실행되므로 나머지 마이크로태스크가 틱보다 먼저 이어집니다.',
    },
    'module-runs-in-poll': {
      say: () => '이 버전은 ES 모듈 파일을 비동기로 읽으므로 모듈이 poll 단계 안에서 시작됩니다.',
    },
    'unsettled-await': {
      say: () => '모듈이 아직 최상위 `await`에서 기다리지만 깨워 줄 것이 없습니다. 종료 코드는 13입니다.',
    },
    'exception-handled': { say: () => '`uncaughtException` 리스너가 오류를 받아 프로세스가 계속됩니다.' },
    'rejection-only-warns': {
      say: () => 'Node 10은 처리되지 않은 거부를 경고만 합니다. Node 15부터는 프로세스를 끝냅니다.',
    },
    'unfinished-line': { say: () => '줄바꿈 없이 쓴 텍스트라서 줄이 끝난 뒤에 여기에 나타납니다.' },
    'pool-full': {
      say: ({ amount }) => `풀의 스레드 ${number(amount)}개가 모두 바쁩니다. 작업은 하나가 끝나기를 기다립니다.`,
    },
    'file-one-job': { say: ({ text }) => `이 버전에서 작은 파일의 \`${text}\` 호출은 풀의 작업 하나입니다.` },
    'file-many-jobs': {
      say: ({ text }) =>
        `이 버전에서 \`${text}\` 호출은 시스템 콜마다 작업이 하나씩이고, 각각 poll 단계를 한 번 거칩니다.`,
    },
    'closes-last-first': { say: () => '마지막에 닫힌 핸들의 콜백이 가장 먼저 실행됩니다.' },
    'stand-in-key': {
      say: ({ text }) =>
        `여기서 \`${text}\`에 걸리는 시간은 실제와 비슷하지만 키는 Node가 주는 값이 아닌 대체 값입니다.`,
    },
    'stand-in-address': { say: ({ text }) => `네임 서버에 묻지 않으므로 \`${text}\`에는 예시 주소가 주어집니다.` },
    'simulated-response': {
      say: ({ text }) => `\`${text}\`에 맞는 라우트가 없어 응답을 흉내 냅니다. 20~300ms 뒤에 예시 JSON이 옵니다.`,
    },
  },
  decisions: {
    'timer-at-start': {
      say: ({ outcome, items: [item] }) =>
        outcome
          ? `루프가 시작될 때 이미 ${number(item?.delay ?? 1)}ms가 지나 ${item?.it ?? '타이머'}의 시간이 됨`
          : `루프가 시작될 때 ${number(item?.delay ?? 1)}ms가 채 지나지 않아 ${item?.it ?? '타이머'}의 시간이 되지 않음`,
    },
    'timer-due': {
      say: ({ outcome, items: [item] }) =>
        `timers 단계가 시계를 읽을 때 ${item?.it ?? '타이머'}의 시간이 ${outcome ? '이미 됨' : '아직 되지 않음'}`,
    },
    'timer-first': {
      say: ({ answer, items }) => `잇따라 설정된 타이머 가운데 ${items[answer]?.it ?? '다른 것'}의 시간이 먼저 됨`,
    },
    first: { say: ({ answer, items }) => `${items[answer]?.it ?? '다른 것'}이 poll을 가장 먼저 깨움` },
    passed: {
      say: ({ outcome, items: [item] }) =>
        `Node가 확인할 때 ${item?.it ?? 'I/O 작업'}이 ${outcome ? '이미 끝남' : '아직 끝나지 않음'}`,
    },
    'pool-before-socket': {
      say: ({ outcome }) => `풀의 작업이 소켓이 ${outcome ? '준비되기 전에' : '준비된 뒤에'} 끝남`,
    },
  },
} satisfies Translation<typeof node>;
