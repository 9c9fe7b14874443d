import type { node } from '../en/node.ts';
import { numbers, type Translation } from '../index.ts';
import type { StepFacts } from '../words.ts';

const { number } = numbers('ru');

const timer = {
  enqueue: ({ it }: StepFacts) => `Фаза таймеров видит, что ${it} пора выполнять.`,
  cancel: ({ it }: StepFacts) => `Таймер отменён, и ${it} не выполнится.`,
};
const job = {
  wait: ({ detail, to }: StepFacts) => `\`${detail}\` — работа для другого потока, и она попадает в список «${to}».`,
  enqueue: ({ detail }: StepFacts) => `Поток закончил \`${detail}\`. Результат ждёт фазы poll.`,
  start: ({ detail }: StepFacts) => `Фаза poll возвращает результат \`${detail}\` в JavaScript.`,
};
const request = {
  wait: ({ detail }: StepFacts) => `Запрос к \`${detail}\` отправлен. Пока он ждёт, поток ему не нужен.`,
  enqueue: ({ detail }: StepFacts) => `На запрос к \`${detail}\` пришёл ответ, и poll его забирает.`,
  cancel: ({ detail }: StepFacts) => `Запрос к \`${detail}\` прерван.`,
};
const handle = { cancel: ({ it }: StepFacts) => `${it} закрыт, и poll за ним больше не следит.` };

export default {
  items: {
    timeout: {
      ...timer,
      noun: 'колбэк `setTimeout`',
      wait: ({ it, delay = 0 }) =>
        `Node вносит ${it} в список таймеров на ${number(delay)} мс. В очереди его пока нет.`,
    },
    interval: {
      ...timer,
      noun: 'колбэк `setInterval`',
      wait: ({ it, delay = 0 }) =>
        `Node вносит ${it} в список таймеров на ${number(delay)} мс до следующего срабатывания.`,
    },
    sleep: {
      ...timer,
      noun: 'таймер `timers/promises`',
      wait: ({ it, delay = 0 }) => `Node заводит ${it} на ${number(delay)} мс. Он выполнит промис.`,
    },
    'abort-timeout': {
      ...timer,
      noun: 'тайм-аут `AbortSignal`',
      wait: ({ it, delay = 0 }) => `Node заводит ${it} на ${number(delay)} мс. Процессу он завершиться не мешает.`,
    },
    'socket-timeout': {
      ...timer,
      noun: 'тайм-аут сокета',
      wait: ({ it, delay = 0 }) => `${it} сработает, если сокет будет молчать ${number(delay)} мс.`,
    },
    immediate: {
      noun: 'колбэк `setImmediate`',
      enqueue: ({ it }) => `${it} ждёт ближайшей фазы check, которая идёт после poll.`,
    },
    recovery: {
      noun: 'пустой immediate',
      enqueue: () => 'Node ставит в очередь пустой immediate, чтобы прерванная исключением работа всё же выполнилась.',
    },
    tick: {
      noun: 'колбэк `process.nextTick`',
      enqueue: ({ it }) => `${it} встаёт в очередь тиков. Цикл не пойдёт дальше, пока она не опустеет.`,
      start: ({ it }) => `Node разбирает очередь тиков раньше микрозадач, поэтому сейчас выполняется ${it}.`,
    },
    'library-tick': {
      noun: 'встроенный тик',
      enqueue: () => 'Встроенный модуль Node откладывает работу через `process.nextTick`.',
      start: () => 'Выполняется тик встроенного модуля Node. Так потоки данных и сокеты порождают многие свои события.',
    },
    loader: {
      noun: 'скрытый шаг загрузчика модулей',
      enqueue: () => 'Загрузчик модулей Node построен на промисах, и ему нужна ещё одна микрозадача.',
    },
    'process-event': {
      noun: 'обработчик события `process`',
      start: ({ detail }) => `Node порождает на \`process\` событие \`${detail}\`.`,
    },
    fs: { ...job, noun: 'файловый запрос' },
    crypto: { ...job, noun: 'расчёт `crypto`' },
    zlib: { ...job, noun: 'расчёт `zlib`' },
    dns: { ...job, noun: 'поиск адреса' },
    fetch: { ...request, noun: 'ответ `fetch`' },
    http: { ...request, noun: 'HTTP-ответ' },
    server: {
      ...handle,
      noun: 'сервер',
      wait: ({ detail }) => `Сервер слушает \`${detail}\`. За подключениями будет следить poll.`,
    },
    socket: {
      ...handle,
      noun: 'сокет',
      wait: ({ it }) => `Фаза poll берёт ${it} под наблюдение. Поток из пула сокету не нужен.`,
    },
    port: {
      ...handle,
      noun: 'порт сообщений',
      wait: ({ it }) => `Фаза poll берёт ${it} под наблюдение и ждёт сообщений.`,
    },
    'socket-event': {
      noun: 'колбэк сокета',
      enqueue: ({ detail }) => `Фаза poll находит готовый сокет с событием \`${detail}\`.`,
    },
    'socket-shutdown': {
      noun: 'конец записи в сокет',
      enqueue: () => 'Сокету больше нечего писать. libuv закроет его сторону в фазе pending.',
    },
    'socket-written': {
      noun: 'шаг после записи',
      enqueue: () => 'Байты уходят сразу, но эта версия libuv вернётся к сокету в фазе pending.',
    },
    message: { noun: 'колбэк сообщения', enqueue: () => 'У порта есть сообщение, и он доставляет его в фазе poll.' },
    close: {
      noun: 'колбэк закрытия',
      enqueue: ({ detail }) => `Дескриптор \`${detail}\` закрывается. Его колбэк ждёт фазы close.`,
    },
  },
  places: {
    microtask: {
      label: 'Микрозадачи',
      about: 'Колбэки промисов. Все они выполняются после очереди тиков, прежде чем цикл пойдёт дальше.',
    },
    tick: { label: 'Очередь nextTick', about: 'Она вне фаз: Node разбирает её после колбэка, раньше микрозадач.' },
    timer: { label: 'Готовые таймеры', about: 'Таймеры, которые выполнит эта фаза таймеров.' },
    pending: { label: 'Отложенные', about: 'Колбэки ввода-вывода, которые отложила libuv.' },
    poll: { label: 'Колбэки I/O', about: 'Завершённый ввод-вывод, который доставляет фаза poll.' },
    immediate: { label: 'setImmediate', about: 'Выполняются в фазе check. Добавленные во время неё ждут следующей.' },
    close: { label: 'Колбэки закрытия', about: 'Сокеты, серверы и порты, закрытие которых завершится в фазе close.' },
    timers: { label: 'Таймеры', about: 'По списку на каждую длительность. Node проверяет их только в фазе таймеров.' },
    pool: {
      label: 'Пул потоков',
      about: 'Потоки для файлов, `crypto` и поиска адресов. Их четыре, если не задать другое число.',
    },
    'pool-queue': { label: 'Очередь пула', about: 'Задания, которые ждут свободного потока.' },
    handles: {
      label: 'Дескрипторы',
      about: 'Серверы, сокеты и порты, за которыми следит poll. Без `unref` они не дают процессу завершиться.',
    },
    network: { label: 'Сеть', about: 'Запросы к другим машинам. Они ждут, не занимая потока.' },
  },
  phases: {
    timers: { label: 'Timers', about: 'Фаза таймеров: цикл смотрит на часы и выполняет таймеры, которым пора.' },
    pending: { label: 'Pending', about: 'Фаза pending: выполняются отложенные колбэки ввода-вывода.' },
    idle: { label: 'Idle', about: 'Фазы idle и prepare нужны самому Node, вашего кода в них нет.' },
    poll: { label: 'Poll', about: 'Фаза poll: цикл собирает завершённый ввод-вывод. Только здесь он и спит.' },
    check: { label: 'Check', about: 'Фаза check: выполняются колбэки `setImmediate`, которые уже стоят в очереди.' },
    close: { label: 'Close', about: 'Фаза close: закрытые дескрипторы получают свои колбэки.' },
  },
  notes: {
    'poll-timeout': {
      say: ({ text, amount, item }) =>
        ({
          timer: `Фаза poll прождёт до ${number(amount)} мс, пока не сработает ${item?.it ?? 'следующий список таймеров'}. Ввод-вывод разбудит её раньше.`,
          io: 'Таймеров нет, и poll будет ждать, пока не завершится ввод-вывод.',
          'for-ever': 'Фаза poll будет ждать вечно: открытый дескриптор держит процесс, а разбудить его здесь некому.',
          immediate: 'Фаза poll ждать не станет: колбэк `setImmediate` ждёт фазы check.',
          pending: 'Фаза poll ждать не станет: есть отложенный колбэк.',
          closing: 'Фаза poll ждать не станет: закрывается дескриптор.',
          ready: 'Фазе poll ждать не нужно: ввод-вывод уже готов.',
          'start-up': 'В первый раз poll не ждёт: его будит работа, оставшаяся от запуска Node.',
        })[text] ?? 'Фаза poll ждать не станет: цикл больше ничто не держит.',
      blocks: ({ text, amount }) =>
        ({
          timer: `≤ ${number(amount)} мс: таймер`,
          io: 'до конца I/O',
          'for-ever': 'вечно: дескриптор',
          immediate: '0 мс: ждёт immediate',
          pending: '0 мс: ждёт колбэк',
          closing: '0 мс: идёт закрытие',
          ready: '0 мс: I/O готов',
          'start-up': '0 мс: запуск',
        })[text] ?? '0 мс: дел нет',
    },
    'delay-is-one': {
      say: () => 'В Node нет таймеров на 0 мс: если задержка не задана, меньше 1 или вне диапазона, она равна 1 мс.',
    },
    'list-overtakes': {
      say: ({ amount }) =>
        `Node выполняет всё готовое в списке на ${number(amount)} мс, и этот таймер обгоняет более ранний из другого списка.`,
    },
    unref: {
      say: ({ item }) => `После \`unref\` ${item?.it} выполнится, только если цикл до тех пор удержит что-то другое.`,
    },
    'drain-after-batch': {
      say: () =>
        'Node 10 выполняет всю пачку и лишь потом тики и микрозадачи. Начиная с Node 11 они выполнились бы здесь.',
    },
    'module-microtasks-first': {
      say: () =>
        'ES-модуль выполняется внутри микрозадачи, поэтому остальные микрозадачи идут сразу за ним, раньше тиков.',
    },
    'module-runs-in-poll': {
      say: () => 'Эта версия читает файл ES-модуля асинхронно, поэтому модуль запускается внутри фазы poll.',
    },
    'unsettled-await': {
      say: () => 'Модуль всё ещё стоит на `await` верхнего уровня, но разбудить его некому. Код выхода — 13.',
    },
    'exception-handled': { say: () => 'Ошибку принял обработчик `uncaughtException`, и процесс живёт дальше.' },
    'rejection-only-warns': {
      say: () => 'О необработанном отклонении Node 10 только предупреждает. Начиная с Node 15 оно завершает процесс.',
    },
    'unfinished-line': { say: () => 'Текст записан без перевода строки и появится здесь, когда строка закончится.' },
    'pool-full': {
      say: ({ amount }) => `Все потоки пула (их ${number(amount)}) заняты. Задание ждёт, пока один освободится.`,
    },
    'file-one-job': { say: ({ text }) => `В этой версии \`${text}\` для небольшого файла — одно задание пула.` },
    'file-many-jobs': {
      say: ({ text }) =>
        `В этой версии \`${text}\` — по заданию на каждый системный вызов, и каждому нужна своя фаза poll.`,
    },
    'closes-last-first': { say: () => 'Дескриптор, закрытый последним, получает колбэк первым.' },
    'stand-in-key': {
      say: ({ text }) => `\`${text}\` занимает здесь правдоподобное время, но ключ условный: Node выдал бы другой.`,
    },
    'stand-in-address': { say: ({ text }) => `Сервер имён не опрашивается, и \`${text}\` получает адрес для примера.` },
    'simulated-response': {
      say: ({ text }) => `Для \`${text}\` нет маршрута, и ответ имитируется: пример JSON через 20–300 мс.`,
    },
  },
  decisions: {
    'timer-at-start': {
      say: ({ outcome, items: [item] }) =>
        outcome
          ? `к запуску цикла уже прошло ${number(item?.delay ?? 1)} мс, и ${item?.it ?? 'таймер'} был готов`
          : `к запуску цикла прошло меньше ${number(item?.delay ?? 1)} мс, и ${item?.it ?? 'таймер'} ещё не был готов`,
    },
    'timer-due': {
      say: ({ outcome, items: [item] }) =>
        `когда фаза таймеров посмотрела на часы, ${item?.it ?? 'таймер'} ${outcome ? 'уже' : 'ещё не'} был готов`,
    },
    'timer-first': {
      say: ({ answer, items }) =>
        `из таймеров, заведённых почти разом, первым подошёл ${items[answer]?.it ?? 'другой'}`,
    },
    first: { say: ({ answer, items }) => `фазу poll первым разбудил ${items[answer]?.it ?? 'другой запрос'}` },
    passed: {
      say: ({ outcome, items: [item] }) =>
        `к моменту проверки ${item?.it ?? 'ввод-вывод'} ${outcome ? 'уже' : 'ещё не'} завершился`,
    },
    'pool-before-socket': {
      say: ({ outcome }) => `задание пула завершилось ${outcome ? 'до' : 'после'} того, как сокет стал готов`,
    },
  },
} satisfies Translation<typeof node>;
