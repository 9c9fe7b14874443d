import type { timelineWords } from '../en/timeline.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('ko');

export default {
  chart: '실행 타임라인',
  lanes: { tasks: '태스크', microtasks: '마이크로태스크', frames: '프레임', console: '콘솔', queued: '큐에서 대기' },
  units: { micro: 'µs', milli: 'ms', second: '초' },
  states: {
    running: (it, time) => `${it}이 ${time} 동안 실행됩니다`,
    queued: (it, time) => `${it}이 ${time} 동안 큐에 있습니다`,
    waiting: (it, time) => `${it}이 ${time} 동안 루프 밖에서 기다립니다`,
  },
  merged: (count) => `${number(count)}개가 모여 있습니다. 확대하면 구분됩니다.`,
  idle: (time) => `유휴 ${time}`,
  blocking: (time) => `${time} 블로킹`,
  late: (time) => `${time} 지연`,
  starving: (count) => `마이크로태스크 ${number(count)}개가 연달아 루프를 막음`,
  scale: '축척',
  scales: { readable: '보기 쉽게', true: '실제 비율' },
  scaleNotes: {
    readable: '실제 비율이 아닙니다. 짧은 작업은 늘이고 긴 대기는 줄였습니다. 화살표는 원인에서 결과로 향합니다.',
    true: '너비가 곧 가상 시간입니다. 화살표는 원인에서 결과로 향합니다.',
  },
  zoomIn: '확대',
  zoomOut: '축소',
  pan: '표시할 구간',
  export: 'SVG 내보내기',
} satisfies Translation<typeof timelineWords>;
