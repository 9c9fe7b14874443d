import type { world } from '../en/world.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('ru');

export default {
  preview: 'Смоделированная страница',
  painted: 'Вид после последней отрисовки.',
  unpainted: 'Ещё не отрисована.',
  concealed: 'Пока вы угадываете, показана исходная разметка.',
  invitation: 'Кликните или введите текст, чтобы добавить действие на этом шаге.',
  inputs: 'Действия',
  click: (target) => `Клик по \`${target}\``,
  key: (key, target) => `Клавиша \`${key}\` в \`${target}\``,
  at: (ms) => `в ${number(ms)} мс`,
  remove: (what) => `Удалить: ${what}`,
  removeAll: 'Удалить все',
  routes: {
    about:
      'В сеть ничего не уходит: отвечают эти маршруты. Маршрут — это URL, его окончание или `*` для остальных. Любой другой URL получает выдуманный JSON через 20–300 мс.',
    add: 'Добавить маршрут',
    name: 'URL или его окончание',
    example: '/api/users',
    nameless: 'Укажите URL маршрута.',
    twice: 'Маршрут с таким URL уже есть.',
    status: 'Статус',
    after: 'Через',
    least: 'Наименьшая задержка, мс',
    most: 'Наибольшая задержка, мс',
    ms: 'мс',
    fail: 'Сбой сети',
    body: 'Тело',
    badStatus: 'Статус — целое число от 200 до 599.',
    badLatency: (longest) => `Задержка — два числа от 0 до ${number(longest)}, меньшее первым.`,
  },
  files: {
    about: 'Файлы, которые `fs` находит рядом со скриптом. Они существуют только в модели.',
    add: 'Добавить файл',
    name: 'Имя файла',
    example: 'notes.txt',
    nameless: 'Укажите имя файла.',
    twice: 'Файл с таким именем уже есть.',
    content: 'Содержимое',
  },
} satisfies Translation<typeof world>;
