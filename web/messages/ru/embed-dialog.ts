import type { embedDialog } from '../en/embed-dialog.ts';
import type { Translation } from '../index.ts';

export default {
  embed: 'Встроить',
  title: 'Встроить этот пример',
  form: 'Форма',
  forms: { element: 'Элемент', frame: 'Iframe' },
  about: {
    element: 'Для HTML или Markdown. Подходит к любой колонке, а одного тега `script` хватает на всю страницу.',
    frame: 'Для сайтов, где скрипты запрещены. Код хранится в адресе, так что ничего никуда не отправляется.',
  },
  panelsLabel: 'Показывать',
  panels: {
    stack: 'Стек вызовов',
    queues: 'Очереди',
    console: 'Консоль',
    loop: 'Цикл событий',
    timeline: 'Хронология',
    heap: 'Куча',
    promises: 'Промисы',
    real: 'Настоящий браузер',
  },
  optionsLabel: 'Параметры',
  options: {
    step: 'Начать с этого шага',
    autoplay: 'Запускать самому',
    predict: 'Сначала прогноз',
    editable: 'Разрешить правку',
  },
  themes: { auto: 'Авто', light: 'Светлая', dark: 'Тёмная' },
  code: 'Код для вставки',
  preview: 'Предпросмотр',
  frameTitle: 'Цикл событий JavaScript шаг за шагом',
  local: 'Этот адрес работает только на вашем компьютере. Опубликуйте файлы из `loopscope export` и укажите их адрес.',
} satisfies Translation<typeof embedDialog>;
