import type { orders } from '../en/orders.ts';
import { numbers, type Translation } from '../index.ts';

const { number, plural } = numbers('ru');

export default {
  possible: (count) =>
    plural(count, { one: '# возможный порядок', few: '# возможных порядка', other: '# возможных порядков' }),
  atLeast: (count) =>
    plural(count, { one: 'Минимум # порядок', few: 'Минимум # порядка', other: 'Минимум # порядков' }),
  searching: (found) => (found > 1 ? `Уже найдено: ${number(found)}…` : 'Поиск…'),
  failed: 'Поиск не удался',
  within: (ms) => `опоздание до ${number(ms)} мс`,
  showing: (order) => `показан № ${number(order)}`,
  assumes: ({ lateness, io }) =>
    `Предполагается, что цикл опаздывает не более чем на ${number(lateness)} мс, а ввод-вывод занимает не более ${number(io)} мс.`,
  window: {
    lateness: 'На сколько может опоздать оборот цикла, мс',
    io: 'Сколько может длиться ввод-вывод, например чтение файла, мс',
  },
  latencies: 'Запрос может занять любое время из диапазона своего маршрута, а без маршрута — от 20 до 300 мс.',
  usualTiming: 'Вернуть обычные задержки',
  progress: (runs, found) =>
    `${plural(runs, { one: '# запуск', few: '# запуска', other: '# запусков' })}${found ? `, найдено: ${number(found)}` : ''}`,
  cancel: 'Отмена',
  further: 'Искать дольше',
  cut: 'Поиск прерван, так что порядков может быть больше.',
  unfinished: 'Порядки появятся, когда программа будет доходить до конца.',
  concealed: 'Скрыто, пока вы угадываете.',
  usual: 'обычный',
  page: 'страница:',
  silent: 'ничего не выводит',
  order: (order) => `порядок ${number(order)}`,
  more: (count) => `Показать ещё (осталось ${number(count)})`,
  parts: (here, other, there) => `Здесь ${here}. В порядке ${number(other)} ${there}.`,
  partingStep: 'Шаг, где они расходятся',
  against: 'Сравнить с',
  rule: 'Правило',
} satisfies Translation<typeof orders>;
