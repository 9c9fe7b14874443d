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
    callDepth: (limit) => `Достигнут предел вложенности вызовов: ${number(limit)}.`,
    sourceBytes: (limit) => `Код длиннее предела в байтах: ${number(limit)}.`,
    realTime: (limit) => `Выполнение остановлено после ${number(limit / 1000)} с вычислений.`,
  },
  aborted: 'Вы остановили выполнение. Его первые шаги сохранены.',
  further: 'Продолжить',
  fix: 'Исправить',
  addElement: 'Добавить',
  switchHost: (host) => `Запустить в ${host}`,
  autoHost: (host, api) => `Выбрана среда ${host}: код использует ${api ? `\`${api}\`` : 'её API'}.`,
  undo: 'Отменить',
} satisfies Translation<typeof problems>;
