import type { compare } from '../en/compare.ts';
import { numbers, type Translation } from '../index.ts';

const { number, plural } = numbers('ru');

export default {
  columns: 'Столбцы',
  outputs: 'Что выводит каждая среда',
  findings: 'Чем они различаются',
  yourBrowser: 'Ваш браузер',
  none: 'Выберите среды для сравнения.',
  silent: 'Ничего не выводит',
  pageText: 'Текст страницы',
  earlier: (count) => plural(count, { one: '# строка выше', few: '# строки выше', other: '# строк выше' }),
  later: (count) => plural(count, { one: 'ещё # строка', few: 'ещё # строки', other: 'ещё # строк' }),
  likeness: { wording: 'То же место, другая формулировка или значения', different: 'Отличается от первого столбца' },
  agree: 'Эти среды обычно выводят в одном и том же порядке.',
  unfinished: (host, why) => `${host}: выполнение не дошло до конца. ${why}`,
  prints: (host, text, it, queue) =>
    `В ${host} следующую строку, \`${text}\`, выводит ${it}${queue ? `, взятый из очереди «${queue}»` : ''}.`,
  ended: (host) => `${host} больше ничего не выводит.`,
  watch: 'Посмотреть',
  rule: 'Правило',
  of: (host, rule) => `${host}: ${rule}`,
  missing: (host, name) => `В ${host} нет \`${name}\`.`,
  unsupported: (host, name) => `Loopscope не моделирует \`${name}\` для ${host}.`,
  race: (host, decision) => `Это гонка. ${host} выводит и другой порядок, если ${decision}.`,
  ticks: (text, count, host, otherCount, other) =>
    `Их движкам нужно разное число тиков: до \`${text}\` в ${host} ${plural(count, { one: '# микрозадача', few: '# микрозадачи', other: '# микрозадач' })}, а в ${other} — ${number(otherCount)}.`,
  queue: (host, queue, about) => `${host} раньше обслуживает очередь «${queue}». ${about}`,
  noRule: 'Страницы в итоге различаются. Пройдите каждую среду по шагам, чтобы найти, где они расходятся.',
  open: 'Открыть отчёт',
  openAbout: 'Открыть JSON, который записала команда «loopscope compare --json»',
  notAReport: (file, why) => `${file} — не отчёт \`loopscope compare --json\`. ${why}`,
  tooLarge: (megabytes) => `Он больше ${number(megabytes)} МБ.`,
  reportOn: (file) => `Настоящие запуски ${file}`,
  close: 'Закрыть',
  lists: (count, complete) =>
    `у модели ${complete ? '' : 'как минимум '}${plural(count, { one: '# порядок', few: '# порядка', other: '# порядков' })}`,
  runsOf: (count, runs) => `запусков: ${number(count)} из ${number(runs)}`,
  modelOrder: (order) => `Порядок ${number(order)} модели`,
  replay: (order) => `Воспроизвести порядок ${number(order)}`,
  skipped: (runtime, reason) => `${runtime} пропущен: ${reason}`,
} satisfies Translation<typeof compare>;
