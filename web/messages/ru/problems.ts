import type { problems } from '../en/problems.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('ru');

export default {
  running: (operations) => `Ещё выполняется. Операций: ${number(operations)}.`,
  runningQuietly: 'Ещё выполняется…',
  stop: 'Остановить',
  failure: (reason) => `Не удалось запустить. ${reason}`,
  reset: 'Сбросить настройки',
  retry: 'Повторить',
  at: (line, column) => `Строка ${line}${column ? `, столбец ${column}` : ''}`,
  uncaught: (message) => `Необработанная ошибка завершила программу: ${message}`,
  unsupported: (api) =>
    `Loopscope не моделирует \`${api}\`, поэтому выполнение здесь останавливается. С вашим кодом, возможно, всё в порядке.`,
  endless: {
    code: (starved) => `Этот код не освобождает стек${starved ? `, поэтому ${starved} не может выполниться` : ''}.`,
    microtasks: (starved) =>
      `Очередь микрозадач не пустеет${starved ? `, поэтому ${starved} не может выполниться` : ''}.`,
    tasks: () => 'Программа без конца планирует новую работу.',
  },
  limits: {
    steps: (limit) => `Запись достигла предела по числу шагов: ${number(limit)}.`,
    operations: (limit) => `Достигнут предел по числу операций: ${number(limit)}.`,
    callbacks: (limit) => `Достигнут предел по числу колбэков: ${number(limit)}.`,
    time: (limit) => `Выполнение остановлено после ${number(limit / 1000)} с виртуального времени.`,
    heapBytes: (limit) => `Достигнут предел памяти: ${number(limit / 2 ** 20)} МиБ.`,
    outputLines: (limit) => `Достигнут предел по числу строк вывода: ${number(limit)}.`,
    outputBytes: (limit) => `Достигнут предел вывода в байтах: ${number(limit)}.`,
    sourceBytes: (limit) => `Код длиннее предела в байтах: ${number(limit)}.`,
    realTime: (limit) => `Выполнение остановлено после ${number(limit / 1000)} с вычислений.`,
  },
  tooDeep: 'Код вложен так глубоко, что не хватает стека.',
  aborted: 'Вы остановили выполнение. Его первые шаги сохранены.',
  further: 'Продолжить',
  hints: {
    'curly-quotes': (mark) => `\`${mark}\` — типографская кавычка. В JavaScript нужны прямые.`,
    'full-width': (mark) => `\`${mark}\` лишь похож на знак из JavaScript, где все знаки — обычный ASCII.`,
    'zero-width': (code) => `В коде есть невидимый символ (${code}).`,
    'html-entities': (entity) => `\`${entity}\` — HTML-сущность, скопированная вместо самого символа.`,
    'line-numbers': () => 'Вместе с кодом скопировались номера строк.',
    placeholder: (dots) => `\`${dots}\` обозначает пропущенный код.`,
    jsx: () => 'Это JSX: ему нужны компилятор и библиотека вроде React. Loopscope не запускает ни то ни другое.',
    'await-outside-async': () => 'Перед функцией, в которой стоит этот `await`, нужно написать `async`.',
    'typescript-code': () =>
      'Типы пропускаются, но перечисления и свойства-параметры порождают собственный код. Сначала переведите его в JavaScript.',
    'typescript-error': () => 'Если читать код как TypeScript, ошибка находится здесь.',
    'html-page': () => 'Это HTML-страница, ей нужен браузер.',
    package: (name) => `\`${name}\` — пакет, а пакеты здесь не установлены. Вставьте нужную часть его кода.`,
    'other-file': (name) => `\`${name}\` — другой файл. Вставьте его код на место импорта.`,
    undeclared: (name) => `Имя \`${name}\` нигде не объявлено. Возможно, оно из предыдущей части руководства.`,
    misspelled: (name) => `Это имя нигде не объявлено. Возможно, имелось в виду \`${name}\`?`,
    'other-host': (name) => `В этой среде нет \`${name}\`, но есть в другой.`,
    'newer-host': (name) => `В этой среде нет \`${name}\`, хотя в других средах того же рода есть.`,
    'missing-element': (selector) => `На странице нет элемента, подходящего под \`${selector}\`.`,
    'call-depth': (limit) =>
      `Глубина вызовов достигла ${limit}, и здесь это вызывает RangeError. У настоящих движков свои пределы, обычно около 10 000.`,
    nesting: () =>
      'Очень глубокая рекурсия или вложенные данные вызвали здесь RangeError. У каждого настоящего движка свой предел.',
  },
  fix: 'Исправить',
  addElement: 'Добавить',
  switchHost: (host) => `Запустить в ${host}`,
  autoHost: (host, api) => `Выбрана среда ${host}: код использует ${api ? `\`${api}\`` : 'её API'}.`,
  undo: 'Отменить',
} satisfies Translation<typeof problems>;
