import { defineMessages, numbers } from '../index.ts';

const { number, plural } = numbers('en');

export const compare = defineMessages('compare', {
  columns: 'Columns',
  outputs: 'What each prints',
  findings: 'How they differ',
  yourBrowser: 'Your browser',
  none: 'Choose the hosts to compare.',
  silent: 'Prints nothing',
  pageText: 'Page text',
  earlier: (count: number) => plural(count, { one: '# earlier line', other: '# earlier lines' }),
  later: (count: number) => plural(count, { one: '# more line', other: '# more lines' }),
  likeness: { wording: 'Same place, other wording or values', different: 'Differs from the first column' },

  agree: 'These hosts usually print in the same order.',
  unfinished: (host: string, why: string) => `${host} did not reach the end. ${why}`,
  prints: (host: string, text: string, it: string, queue?: string) =>
    `${host} next prints \`${text}\`, in ${it}${queue ? `, taken from “${queue}”` : ''}.`,
  ended: (host: string) => `${host} prints nothing more.`,
  watch: 'Watch it',
  rule: 'The rule',
  of: (host: string, rule: string) => `${host}: ${rule}`,
  missing: (host: string, name: string) => `${host} has no \`${name}\`.`,
  unsupported: (host: string, name: string) => `Loopscope does not model \`${name}\` on ${host}.`,
  race: (host: string, decision: string) => `This is a race. ${host} prints the other order too, if ${decision}.`,
  ticks: (text: string, count: number, host: string, otherCount: number, other: string) =>
    `Their engines take different numbers of ticks: \`${text}\` is ${plural(count, { one: '# microtask', other: '# microtasks' })} away on ${host}, and ${number(otherCount)} on ${other}.`,
  queue: (host: string, queue: string, about: string) => `${host} serves “${queue}” sooner. ${about}`,
  noRule: 'The hosts end with different pages. Step through each to see where they part.',

  open: 'Open a report',
  openAbout: 'Open the JSON that “loopscope compare --json” wrote',
  notAReport: (file: string, why: string) => `${file} is not a report of \`loopscope compare --json\`. ${why}`,
  tooLarge: (megabytes: number) => `It is larger than ${number(megabytes)} MB.`,
  reportOn: (file: string) => `Real runs of ${file}`,
  close: 'Close',
  lists: (count: number, complete: boolean) =>
    `the model lists ${complete ? '' : 'at least '}${plural(count, { one: '# order', other: '# orders' })}`,
  runsOf: (count: number, runs: number) => `${number(count)} of ${plural(runs, { one: '# run', other: '# runs' })}`,
  modelOrder: (order: number) => `The model’s order ${number(order)}`,
  replay: (order: number) => `Replay order ${number(order)}`,
  skipped: (runtime: string, reason: string) => `${runtime} was skipped: ${reason}`,
});
