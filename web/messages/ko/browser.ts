import type { browser } from '../en/browser.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('ko');

export default {
  items: {
    timeout: {
      noun: '`setTimeout` 콜백',
      wait: ({ it, delay = 0 }) => `브라우저가 ${it}을 ${number(delay)}ms 동안 맡아 둡니다. 아직 어느 큐에도 없습니다.`,
      enqueue: ({ it, delay }) =>
        delay
          ? `지연 시간이 지나 ${it}이 태스크가 되어 차례를 기다립니다.`
          : `기다릴 시간이 없어 ${it}이 곧바로 태스크가 됩니다. 그래도 차례는 기다려야 합니다.`,
      cancel: ({ it }) => `타이머가 해제되어 ${it}은 실행되지 않습니다.`,
    },
    interval: {
      noun: '`setInterval` 콜백',
      wait: ({ it, delay = 0 }) => `브라우저가 ${number(Math.round(delay))}ms 뒤의 다음 차례까지 ${it}을 맡아 둡니다.`,
      enqueue: ({ it }) => `인터벌 시간이 되어 ${it}이 태스크가 되고 차례를 기다립니다.`,
      cancel: ({ it }) => `인터벌이 해제되어 ${it}은 더 실행되지 않습니다.`,
    },
    'abort-timeout': { noun: '`AbortSignal` 타임아웃' },
    listener: {
      noun: '이벤트 리스너 콜백',
      wait: ({ it, detail }) =>
        `브라우저가 \`${detail}\` 이벤트를 위해 ${it}을 보관합니다. 이벤트가 일어나기 전에는 큐에 들어가지 않습니다.`,
      cancel: ({ it, detail }) => `${it}은 더 이상 \`${detail}\` 이벤트를 듣지 않습니다.`,
    },
    click: {
      noun: '클릭',
      wait: ({ detail, delay = 0 }) => `사용자가 ${number(Math.round(delay))}ms 뒤에 \`${detail}\` 요소를 클릭합니다.`,
      enqueue: ({ detail }) => `사용자가 \`${detail}\` 요소를 클릭합니다. 클릭은 다른 큐보다 앞서는 태스크가 됩니다.`,
      start: () => '브라우저가 빈 스택에서 클릭을 디스패치하므로 리스너가 끝날 때마다 마이크로태스크가 실행됩니다.',
    },
    key: {
      noun: '키 입력',
      wait: ({ detail, delay = 0 }) => `사용자가 ${number(Math.round(delay))}ms 뒤에 \`${detail}\` 키를 누릅니다.`,
      enqueue: ({ detail }) => `사용자가 \`${detail}\` 키를 누릅니다. 이는 다른 큐보다 앞서는 태스크가 됩니다.`,
      start: () =>
        '브라우저가 빈 스택에서 키 이벤트를 디스패치하므로 리스너가 끝날 때마다 마이크로태스크가 실행됩니다.',
    },
    event: { noun: '이벤트 알림' },
    'dom-content-loaded': {
      noun: '`DOMContentLoaded` 이벤트 알림',
      enqueue: () => '마크업 파싱과 스크립트 실행이 끝났으므로 다음은 `DOMContentLoaded`입니다.',
    },
    load: { noun: '`load` 이벤트 알림', enqueue: () => '페이지가 더 가져올 것이 없으므로 `load`가 이어집니다.' },
    unhandledrejection: {
      noun: '`unhandledrejection` 이벤트 알림',
      enqueue: () => '마이크로태스크가 끝났는데도 거부된 프로미스에 핸들러가 없으므로 태스크가 이를 보고합니다.',
      cancel: () => '거부가 보고되기 전에 핸들러가 생겼으므로 보고할 것이 없습니다.',
    },
    rejectionhandled: {
      noun: '`rejectionhandled` 이벤트 알림',
      enqueue: () => '이미 보고된 거부에 뒤늦게 핸들러가 생겼으므로 태스크가 이를 알립니다.',
    },
    'mutation-observer': {
      noun: '`MutationObserver` 알림',
      enqueue: () =>
        '관찰 중인 노드가 바뀌었습니다. 마이크로태스크 하나가 이번과 이후의 변경을 모든 옵저버에 알립니다.',
    },
    'window-message': { noun: '윈도 메시지 전달' },
    'port-message': {
      noun: '포트 메시지 전달',
      wait: ({ it }) => `${it}은 포트에서 기다립니다. 포트는 시작되면 메시지를 순서대로 넘깁니다.`,
    },
    fetch: {
      noun: '`fetch` 응답',
      wait: ({ detail }) => `브라우저가 메인 스레드 밖에서 \`${detail}\` 요청을 보내고, 코드는 계속됩니다.`,
      enqueue: ({ detail }) => `\`${detail}\` 요청에 응답이 왔습니다. 태스크가 그 프로미스를 처리합니다.`,
      cancel: ({ detail }) => `\`${detail}\` 요청이 중단됩니다.`,
    },
    body: {
      noun: '본문 읽기 작업',
      wait: () => '본문은 헤더와 따로 오며 메인 스레드 밖에서 읽습니다.',
      enqueue: () => '본문이 모두 도착했습니다. 태스크가 이를 넘겨줍니다.',
    },
    'fetch-abort': { noun: '중단된 `fetch`의 거부 작업' },
    xhr: {
      noun: '`XMLHttpRequest` 응답',
      wait: ({ detail }) => `브라우저가 메인 스레드 밖에서 \`${detail}\` 요청을 보내고, 코드는 계속됩니다.`,
      enqueue: ({ detail }) => `\`${detail}\` 요청의 결과가 나왔습니다. 태스크가 그 이벤트를 발생시킵니다.`,
    },
    'script-load': { noun: '불러온 스크립트 파일' },
    frame: {
      noun: '프레임',
      wait: () => '브라우저는 디스플레이가 다음에 갱신될 때 렌더링합니다. 갱신은 초당 60번입니다.',
      enqueue: () =>
        '디스플레이가 새 프레임을 받을 준비가 되었습니다. 렌더링도 다른 태스크처럼 스택이 비기를 기다립니다.',
      start: () => '브라우저가 프레임을 렌더링합니다. 애니메이션 콜백, 크기 옵저버, 페인트 순입니다.',
    },
    'animation-frame': {
      noun: '`requestAnimationFrame` 콜백',
      enqueue: ({ it }) => `${it}은 다음 프레임이 시작될 때 실행됩니다.`,
    },
    'resize-observer': { noun: '`ResizeObserver` 콜백' },
    'idle-callback': {
      noun: '`requestIdleCallback` 콜백',
      wait: ({ it }) => `${it}은 브라우저의 유휴 기간이 시작되기를 기다립니다.`,
      enqueue: ({ it }) => `유휴 기간이 시작될 수 있지만 ${it}은 다른 태스크가 없을 때만 실행됩니다.`,
    },
    'idle-timeout': {
      label: '유휴 타임아웃',
      noun: '`requestIdleCallback` 타임아웃',
      enqueue: () => '브라우저가 제때 한가해지지 않아 유휴 콜백이 일반 태스크가 됩니다.',
      cancel: () => '유휴 콜백에 더 이상 타임아웃이 필요 없습니다.',
    },
    'post-task': {
      noun: '`scheduler.postTask` 콜백',
      enqueue: ({ it, detail }) => `${it}이 우선순위 \`${detail}\`의 태스크가 됩니다.`,
    },
    yield: {
      noun: '`scheduler.yield`의 뒷부분',
      enqueue: ({ detail }) => `함수는 다른 \`${detail}\` 태스크보다 앞서는 새 태스크에서 이어집니다.`,
    },
  },
  places: {
    timer: { label: '타이머 태스크', about: '만료된 타이머입니다. 루프 한 회차에 하나씩 실행됩니다.' },
    input: { label: '입력 태스크', about: '클릭과 키 입력입니다. 다른 태스크보다 먼저 실행됩니다.' },
    networking: { label: '네트워크 태스크', about: '도착해서 차례를 기다리는 응답과 본문입니다.' },
    message: { label: '메시지 태스크', about: '보낸 메시지입니다. 한 회차에 하나씩 전달됩니다.' },
    port: { label: '포트 태스크', about: '포트가 넘겨준 메시지입니다.' },
    document: { label: '문서 태스크', about: '`load` 같은 페이지 자체의 이벤트입니다.' },
    scheduler: { label: '스케줄러 태스크', about: '우선순위가 있는 태스크입니다. 높은 것부터 실행됩니다.' },
    rendering: { label: '그릴 프레임', about: '디스플레이가 받을 준비가 된 프레임입니다.' },
    animation: { label: '프레임 콜백', about: '모두 다음 프레임에서 페인트 전에 실행됩니다.' },
    idle: { label: '유휴 콜백', about: '실행할 다른 태스크가 없을 때만 실행됩니다.' },
    timers: { label: '타이머', about: '브라우저가 시간을 잽니다. 만료된 타이머만 큐에 들어갑니다.' },
    network: { label: '네트워크', about: '메인 스레드 밖에서 진행 중인 요청입니다.' },
    listeners: { label: '리스너', about: '어느 큐에도 없으며, 이벤트가 디스패치될 때 호출됩니다.' },
    ports: { label: '포트', about: '포트가 아직 넘기지 않은 메시지입니다.' },
    display: { label: '디스플레이', about: '디스플레이의 다음 갱신이나 그 뒤의 빈틈을 기다리는 것들입니다.' },
    user: { label: '사용자', about: '아직 일어나지 않은 클릭과 키 입력입니다.' },
  },
  phases: {
    task: { label: '태스크', about: '스택이 비었으므로 루프가 태스크 하나를 꺼냅니다.' },
    microtasks: { label: '마이크로', about: '스택이 비었으므로 새로 들어온 것까지 마이크로태스크를 모두 실행합니다.' },
    render: { label: '렌더링', about: '태스크 사이에 브라우저가 화면을 갱신합니다.' },
    idle: { label: '유휴', about: '실행할 태스크가 없어 브라우저가 유휴 콜백을 처리할 여유가 있습니다.' },
  },
  notes: {
    'checkpoint-skipped': {
      say: () => '콜백은 반환되었지만 이를 일으킨 코드가 아직 스택에 있어 마이크로태스크는 기다려야 합니다.',
    },
    'frames-missed': {
      say: ({ amount }) => `스레드가 ${number(amount)}프레임 동안 붙잡혀 페이지가 그리지도 입력을 받지도 못했습니다.`,
    },
    'timer-clamped': {
      say: ({ amount }) => `타이머가 ${number(amount)}단계보다 깊게 중첩되어 이 브라우저는 지연 시간을 4ms로 올립니다.`,
    },
    'timer-overflowed': { say: ({ amount }) => `지연 시간이 32비트를 넘어 ${number(amount)}ms로 돌아갑니다.` },
    'timer-without-function': {
      say: () => '타이머에 함수가 아닌 값이 전달되었습니다. 호출의 결과라면 그 호출은 이미 실행되었습니다.',
    },
    'zero-timer-overtakes': {
      say: () =>
        'Chromium은 0ms 타이머를 즉시 큐에 넣지만 만료된 타이머는 태스크 사이에만 확인하므로 이 타이머가 먼저입니다.',
    },
    'interval-keeps-phase': {
      say: ({ amount }) =>
        `인터벌이 ${number(amount)}회를 놓쳤고 보충되지 않습니다. Chromium은 원래 박자를 유지합니다.`,
    },
    'interval-restarts': {
      say: ({ amount }) =>
        `인터벌이 ${number(amount)}회를 놓쳤고 보충되지 않습니다. 이 브라우저는 늦은 회차부터 주기를 새로 셉니다.`,
    },
    'abort-timeout-is-lax': {
      say: () => 'Chromium에서 `AbortSignal.timeout`은 지연 시간이 같은 타이머보다 나중에 발생합니다.',
    },
    'task-batched': {
      say: () => '이 브라우저는 한 큐에서 기다리던 태스크를 다른 큐의 더 오래된 것보다 먼저 한꺼번에 실행합니다.',
    },
    'frame-favoured': { say: () => '프레임이 늦었으므로 이 브라우저는 더 오래된 태스크보다 먼저 렌더링합니다.' },
    'frame-follows-input': { say: () => '입력 뒤에 Chromium은 다른 태스크보다 먼저 렌더링합니다.' },
    'frame-at-once': {
      say: () => '페이지가 한동안 그대로였으므로 Firefox는 디스플레이를 기다리지 않고 곧바로 렌더링합니다.',
    },
    'paint-not-kept': { say: () => '페이지가 크고 자주 바뀌어 미리 보기에서 일부 페인트를 생략합니다.' },
    'port-detour': {
      say: () => 'WebKit은 포트 메시지를 다른 프로세스를 거쳐 보내므로 다른 태스크보다 늦게 도착합니다.',
    },
    'await-follows-directly': {
      say: () =>
        'WebKit에서는 `await`가 이 프로미스를 직접 따라갑니다. 그래서 표준보다 마이크로태스크가 하나 적게 듭니다.',
    },
    'rejection-lost': {
      say: () =>
        'WebKit은 여기서 이터레이터의 `return`을 호출하는데, 그것이 없거나 예외를 던집니다. 그러면 거부가 사라져 기다림이 끝나지 않습니다.',
    },
    'result-dropped': {
      say: () =>
        '이 `then`이나 `catch`의 프로미스를 아무도 쓰지 않으므로 Firefox는 핸들러가 반환한 값을 따라가지 않습니다.',
    },
    'message-shares-turn': {
      say: () =>
        'WebKit은 모든 메시지를 한 차례에 처리하며, 앞선 메시지나 마이크로태스크가 그 차례를 이미 잡아 두었습니다. 그래서 그 뒤에 설정된 타이머보다 먼저 실행됩니다.',
    },
    'rejection-jumps-queue': { say: () => 'WebKit은 이 태스크가 넣은 다른 태스크보다 거부를 먼저 보고합니다.' },
    'error-after-microtasks': { say: () => 'WebKit은 예외를 보고하기 전에 마이크로태스크를 실행합니다.' },
    'module-skips-checkpoint': {
      say: () => 'WebKit은 모듈의 마이크로태스크보다 `DOMContentLoaded`를 먼저 발생시킵니다.',
    },
    'module-error-unreported': {
      say: ({ text }) =>
        `모듈이 \`${text}\` 오류로 실패했습니다. \`await\` 뒤에서는 WebKit이 이에 대한 이벤트를 발생시키지 않습니다.`,
    },
    'mutations-redelivered': {
      say: () => 'WebKit은 옵저버가 바꾼 내용을 같은 마이크로태스크 안에서 전달합니다. 다른 브라우저는 새로 넣습니다.',
    },
    'parser-yields': {
      say: () => '파서가 여기서 잠시 멈추므로 지금까지 큐에 들어간 태스크가 `DOMContentLoaded`보다 먼저 실행됩니다.',
    },
    'parser-goes-on': { say: () => '파서가 멈추지 않고 진행하므로 로드 이벤트가 큐의 태스크보다 먼저입니다.' },
    'sample-response': {
      say: ({ text }) => `\`${text}\`에 맞는 라우트가 없어 응답을 모의합니다. 20~300ms 뒤에 예시 JSON이 옵니다.`,
    },
    'request-blocks': {
      say: ({ amount }) => `동기 요청입니다. ${number(amount)}ms 동안 다른 것은 실행될 수 없었습니다.`,
    },
    'body-at-once': { say: () => 'WebKit은 이미 도착한 본문을 태스크 없이 읽으므로 프로미스가 즉시 처리됩니다.' },
    'abort-rejects-later': {
      say: () => 'WebKit은 중단된 `fetch`를 나중 태스크에서 거부합니다. 다른 브라우저는 즉시 거부합니다.',
    },
    'input-missed': {
      say: ({ text }) => `지금 페이지에는 \`${text}\`에 맞는 요소가 없어 입력이 아무 효과도 없습니다.`,
    },
  },
  decisions: {
    'turn-booked': {
      say: ({ answer }) =>
        answer
          ? '페이지를 불러오면서 WebKit의 메시지 차례가 이미 잡혀 있었습니다'
          : '페이지를 불러오면서 WebKit의 메시지 차례가 잡히지 않았습니다',
    },
    'timers-first': {
      say: ({ answer }) =>
        answer
          ? 'WebKit이 스크립트의 거부를 보고하기 전에 때가 된 태스크를 실행했습니다'
          : 'WebKit이 스크립트의 거부를 먼저 보고했습니다',
    },
    'next-task': {
      say: ({ answer, items }) => `여러 태스크 큐 가운데 브라우저가 ${items[answer]?.it ?? '다른 것'}을 먼저 처리함`,
    },
    'parser-yields': {
      say: ({ answer }) => (answer ? '파서가 스크립트 뒤에 잠시 멈춤' : '파서가 스크립트 뒤에 그대로 진행함'),
    },
    'body-lags': { say: ({ answer }) => (answer ? '본문이 헤더보다 늦게 도착함' : '본문이 헤더와 함께 도착함') },
  },
} satisfies Translation<typeof browser>;
