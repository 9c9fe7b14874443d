import { defineMessages, numbers } from '../index.ts';

const { number, plural } = numbers('en');

export const real = defineMessages('real', {
  title: 'Your real browser',
  frame: 'The sandboxed frame in which your browser runs the code',
  simulated: 'Simulated',
  model: (host: string) => `Simulated ${host}`,
  real: 'Real',
  concealed: 'Hidden while you predict.',
  offer: 'Your browser can run this code too, in a sandbox with no network, to check the simulation.',
  blocks: (ms: number) =>
    `This code keeps the thread busy for ${number(Math.round(ms / 100) / 10)} s. Run for real, it may freeze this page for that long.`,
  run: 'Run it for real',
  again: 'Run again',
  runMany: (times: number) => `Run ${number(times)} times`,
  running: 'Running…',
  sandbox: 'In a sandbox, with no network.',
  progress: (run: number, runs: number) => `Run ${number(run)} of ${number(runs)}`,
  stop: 'Stop',
  tally: 'What the runs gave',
  times: (count: number) => `${number(count)} ×`,
  replay: 'Replay it',
  copy: 'Copy a report',
  copied: 'Copied',

  verdicts: { usual: 'Same order', unlisted: 'Unlisted order', inconclusive: 'Inconclusive' },
  listed: (order: number) => `Listed order ${number(order)}`,
  sentences: {
    usual: (host: string) => `It gave the model’s usual order for ${host}.`,
    listed: (host: string) => `It gave another order that the model lists for ${host}.`,
    unlisted: (host: string) => `The model lists no such order for ${host}. Trust your browser.`,
  },
  soFar: (lines: number) =>
    `The program goes on: ${plural(lines, { one: 'its first line was', other: 'its first # lines were' })} compared.`,
  wording: 'What is marked ≈ differs in wording or values.',
  standIns: 'Its responses were stand-ins from the routes.',
  clickToo: 'This was without your inputs: repeat them in the frame.',
  doubts: {
    hidden: () => 'The frame was out of sight, and browsers throttle such frames.',
    throttled: (ms: string) => `The frame was throttled, or the machine busy: callbacks came up to ${ms} ms late.`,
    late: (ms: string) => `Callbacks came up to ${ms} ms late. The model lists this order only for such timing.`,
    cut: () => 'This order was not among those found, but the search was cut short.',
    refused: (what: string) => `The sandbox refused \`${what}\`, so the code ran differently.`,
    disturbed: (event: string) => `The code heard a \`${event}\` event, which the simulation does not send.`,
    time: () => 'The program was still waiting when the run was stopped, and had printed nothing.',
    flood: () => 'The code printed too much, and was stopped.',
    endless: () => 'The code ran on without a pause, and was stopped.',
    navigated: () => 'The code tried to leave its page, and was stopped.',
    unparsed: () => 'The loop guards can’t be added to this syntax, so the code was not run.',
    unconfined: () => 'Without Trusted Types, this browser can’t keep the code off the network, so it was not run.',
    blocked: () => 'The frame did not load. This page’s Content-Security-Policy may lack a `frame-src` for it.',
  },
  obstacles: {
    node: (name?: string) =>
      `There is no browser run: this code uses Node’s ${name ? `\`${name}\`` : 'APIs'}, which no browser has. To check it against real Node, run \`loopscope compare\`.`,
    'syntax-error': (_?: string) => 'There is no browser run, as the code has a syntax error.',
    unsupported: (api?: string) =>
      `There is no browser run: the simulation stopped at \`${api}\`, so it can’t tell whether the code ends.`,
    limit: (_?: string) =>
      'There is no browser run: the simulation did not end, and for real the code could freeze this page.',
    failed: (error?: string) => `The real run could not be checked. ${error}`,
  },

  recordedTitle: (version: string) => `Real Node ${version.replace(/ .*/, '')}`,
  recorded: 'Recorded',
  notRecorded: 'Another order',
  recordedRuns: (count: number, runs: number) =>
    `Recorded beforehand: ${number(count)} of ${number(runs)} runs printed this.`,
});
