import type { predictWords } from '../en/predict.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('ko');

export default {
  about: '출력을 숨기고 먼저 맞혀 보세요',
  title: '무엇이 출력될까요?',
  way: '답하는 방법',
  ways: { type: '입력', order: '순서 맞추기' },
  guess: '내 예측',
  placeholder: '출력 한 줄마다 한 줄씩',
  pickFirst: '출력되는 순서대로 줄을 고르세요.',
  pool: '남은 줄',
  takeBack: (position, text) => `${position}번째 줄 되돌리기: ${text}`,
  noCode: '코드를 붙여 넣으세요. 예측하기 전까지 출력은 숨겨집니다.',
  broken: '먼저 코드를 고치세요. 아직 실행되지 않습니다.',
  check: '확인',
  checking: '확인 중…',
  reveal: '출력 보기',
  again: '다시 도전',
  right: '정답입니다!',
  rightOtherOrder: '정답입니다! 이 코드는 가능한 순서가 여럿이고, 그중 하나를 맞혔습니다.',
  wrong: (line) => `출력의 ${number(line)}번째 줄부터 예측이 어긋납니다.`,
  tooShort: '여기까지는 맞지만 출력이 더 있습니다.',
  tooLong: '출력이 예측보다 먼저 끝납니다.',
  unsure: '다른 순서의 탐색이 도중에 끝났으므로 예측한 순서도 가능할 수 있습니다.',
  goThere: '그 단계로 이동',
  printed: '실제 출력',
  nothing: '(없음)',
  same: '맞음',
  differs: '틀림',
} satisfies Translation<typeof predictWords>;
