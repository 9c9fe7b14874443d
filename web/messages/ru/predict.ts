import type { predictWords } from '../en/predict.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('ru');

export default {
  about: 'Скрыть вывод и сначала угадать его',
  title: 'Что будет выведено?',
  way: 'Способ ответа',
  ways: { type: 'Ввести', order: 'Расставить' },
  guess: 'Ваш ответ',
  placeholder: 'По строке на каждую строку вывода',
  pickFirst: 'Выбирайте строки в том порядке, в каком они выводятся.',
  pool: 'Оставшиеся строки',
  takeBack: (position, text) => `Убрать строку ${position}: ${text}`,
  noCode: 'Вставьте код. Его вывод останется скрытым, пока вы не ответите.',
  broken: 'Сначала исправьте код: он пока не выполняется.',
  check: 'Проверить',
  checking: 'Проверка…',
  reveal: 'Показать вывод',
  again: 'Ещё раз',
  right: 'Верно!',
  rightOtherOrder: 'Верно! У этого кода несколько порядков, и ваш — один из них.',
  wrong: (line) => `Ваш ответ расходится с выводом в строке ${number(line)}.`,
  tooShort: 'Пока всё верно, но вывод на этом не кончается.',
  tooLong: 'Вывод кончается раньше, чем ваш ответ.',
  unsure: 'Поиск других порядков прерван, так что ваш всё же может быть возможен.',
  goThere: 'К этому шагу',
  printed: 'Выведено',
  nothing: '(ничего)',
  same: 'верно',
  differs: 'неверно',
} satisfies Translation<typeof predictWords>;
