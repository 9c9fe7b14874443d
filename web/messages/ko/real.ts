import type { real } from '../en/real.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('ko');

export default {
  model: (host) => `시뮬레이션한 ${host}`,
  title: '실제 내 브라우저',
  frame: '브라우저가 코드를 실행하는 샌드박스 프레임',
  simulated: '시뮬레이션',
  real: '실제',
  concealed: '예측하는 동안에는 숨깁니다.',
  offer: '네트워크가 없는 샌드박스에서 내 브라우저로도 이 코드를 실행해 시뮬레이션을 검증할 수 있습니다.',
  blocks: (ms) =>
    `이 코드는 스레드를 ${number(Math.round(ms / 100) / 10)}초 동안 붙잡습니다. 실제로 실행하면 그동안 이 페이지가 멈출 수 있습니다.`,
  run: '실제로 실행',
  again: '다시 실행',
  runMany: (times) => `${number(times)}회 실행`,
  running: '실행 중…',
  sandbox: '네트워크가 없는 샌드박스에서 실행합니다.',
  progress: (run, runs) => `${number(runs)}회 중 ${number(run)}회째`,
  stop: '중지',
  tally: '실행 결과',
  times: (count) => `${number(count)}회`,
  replay: '재생',
  copy: '보고서 복사',
  copied: '복사됨',
  verdicts: { usual: '같은 순서', unlisted: '목록에 없는 순서', inconclusive: '판단 불가' },
  listed: (order) => `목록의 ${number(order)}번 순서`,
  sentences: {
    usual: (host) => `모델이 제시한 ${host}의 보통 순서와 같습니다.`,
    listed: (host) => `모델이 ${host}에 대해 나열한 다른 순서가 나왔습니다.`,
    unlisted: (host) => `모델의 ${host} 목록에는 이런 순서가 없습니다. 브라우저를 믿으세요.`,
  },
  soFar: (lines) => `프로그램이 계속되므로 처음 ${number(lines)}줄만 비교했습니다.`,
  wording: '≈ 표시는 표현이나 값이 다르다는 뜻입니다.',
  standIns: '응답은 라우트에서 가져온 대체 응답입니다.',
  clickToo: '입력 없이 실행한 결과입니다. 프레임에서 같은 입력을 해 보세요.',
  doubts: {
    hidden: () => '프레임이 화면 밖에 있었고, 브라우저는 그런 프레임을 느리게 실행합니다.',
    throttled: (ms) => `프레임이 느려졌거나 컴퓨터가 바빴습니다. 콜백이 최대 ${ms}ms 늦었습니다.`,
    late: (ms) => `콜백이 최대 ${ms}ms 늦었습니다. 모델은 그런 타이밍에서만 이 순서를 나열합니다.`,
    cut: () => '찾은 순서 중에는 없지만 탐색이 도중에 끝났습니다.',
    refused: (what) => `샌드박스가 \`${what}\` 사용을 거부해 코드가 다르게 실행되었습니다.`,
    disturbed: (event) => `코드가 시뮬레이션에서는 보내지 않는 \`${event}\` 이벤트를 받았습니다.`,
    time: () => '실행을 멈출 때까지 프로그램은 아무것도 출력하지 않고 기다리고 있었습니다.',
    flood: () => '코드가 너무 많이 출력해 중지했습니다.',
    endless: () => '코드가 쉬지 않고 실행되어 중지했습니다.',
    navigated: () => '코드가 페이지를 떠나려 해서 중지했습니다.',
    unparsed: () => '이 구문에는 반복문 보호 장치를 넣을 수 없어 코드를 실행하지 않았습니다.',
    unconfined: () => '이 브라우저는 Trusted Types가 없어 코드의 네트워크 접근을 막을 수 없으므로 실행하지 않았습니다.',
    blocked: () =>
      '프레임을 불러오지 못했습니다. 이 페이지의 Content-Security-Policy에 `frame-src`가 없을 수 있습니다.',
  },
  obstacles: {
    node: (name) =>
      `브라우저 실행은 없습니다. 이 코드는 브라우저에 없는 Node의 ${name ? `\`${name}\` 기능을` : 'API를'} 씁니다. 실제 Node로 검증하려면 \`loopscope compare\`를 실행하세요.`,
    'syntax-error': () => '코드에 구문 오류가 있어 브라우저에서 실행하지 않습니다.',
    unsupported: (api) => `브라우저 실행은 없습니다. 시뮬레이션이 \`${api}\`에서 멈춰 코드가 끝나는지 알 수 없습니다.`,
    limit: () => '브라우저 실행은 없습니다. 시뮬레이션이 끝나지 않았고, 실제로 실행하면 이 페이지가 멈출 수 있습니다.',
    failed: (error) => `실제 실행을 검증하지 못했습니다. ${error}`,
  },
  recordedTitle: (version) => `실제 Node ${version.replace(/ .*/, '')}`,
  recorded: '기록됨',
  notRecorded: '다른 순서',
  recordedRuns: (count, runs) =>
    `미리 기록한 결과입니다. ${number(runs)}회 중 ${number(count)}회가 이렇게 출력했습니다.`,
} satisfies Translation<typeof real>;
