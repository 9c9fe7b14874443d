import type { timelineWords } from '../en/timeline.ts';
import { numbers, type Translation } from '../index.ts';

const { number, plural } = numbers('ru');

export default {
  chart: 'Хронология выполнения',
  lanes: { tasks: 'Задачи', microtasks: 'Микрозадачи', frames: 'Кадры', console: 'Консоль', queued: 'В очереди' },
  units: { micro: 'мкс', milli: 'мс', second: 'с' },
  states: {
    running: (it, time) => `${it} выполняется ${time}`,
    queued: (it, time) => `${it} стоит в очереди ${time}`,
    waiting: (it, time) => `${it} ждёт вне цикла ${time}`,
  },
  merged: (count) => `Здесь рядом элементов: ${number(count)}. Увеличьте, чтобы различить их.`,
  idle: (time) => `простой ${time}`,
  blocking: (time) => `блокирует на ${time}`,
  late: (time) => `опоздание ${time}`,
  starving: (count) =>
    plural(count, {
      one: '# микрозадача подряд держит цикл',
      few: '# микрозадачи подряд держат цикл',
      other: '# микрозадач подряд держат цикл',
    }),
  scale: 'Масштаб',
  scales: { readable: 'Наглядно', true: 'В масштабе' },
  scaleNotes: {
    readable: 'Не в масштабе: короткая работа растянута, долгие ожидания сжаты. Стрелки ведут от причины к следствию.',
    true: 'Ширина — это виртуальное время. Стрелки ведут от причины к следствию.',
  },
  zoomIn: 'Приблизить',
  zoomOut: 'Отдалить',
  pan: 'Видимая часть',
  export: 'Сохранить SVG',
} satisfies Translation<typeof timelineWords>;
