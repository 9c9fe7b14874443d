import type { galleryWords } from '../en/gallery.ts';
import type { Translation } from '../index.ts';

export default {
  about: 'Путь от стека вызовов до фаз Node. Когда вы открываете урок, ваш код остаётся в «Черновиках».',
  chapters: {
    stack: 'Стек и куча',
    tasks: 'Поток, таймеры и события',
    promises: 'Промисы и микрозадачи',
    async: 'async и await',
    browser: 'В браузере',
    node: 'В Node.js',
  },
  position: (lesson, lessons) => `Урок ${lesson} из ${lessons}`,
  opened: 'уже открывали',
  previous: 'Предыдущий урок',
  next: 'Следующий урок',
  close: 'Закрыть текст урока',
  explain: 'Объяснить',
  show: (panel) => `Открыть: ${panel}`,
  changed: 'Код уже не тот, что в уроке.',
  restore: 'Открыть исходный',
} satisfies Translation<typeof galleryWords>;
