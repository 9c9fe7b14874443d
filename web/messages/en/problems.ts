import { hintWords } from '../../../wasm-bindings/paste/words.ts';
import { defineMessages, numbers } from '../index.ts';

const { number } = numbers('en');

/** By `Hint.code`. A code that is missing here shows the engine's own English. */
const hints: Record<string, (subject: string) => string> = hintWords;

/** What went wrong with a run, and what to do about it. */
export const problems = defineMessages('problems', {
  running: (operations: number) => `Still running: ${number(operations)} operations so far.`,
  runningQuietly: 'Still running…',
  stop: 'Stop',
  failure: (reason: string) => `This could not be run. ${reason}`,
  reset: 'Reset the settings',
  retry: 'Try again',
  at: (line: number, column?: number) => `Line ${line}${column ? `, column ${column}` : ''}`,
  uncaught: (message: string) => `An uncaught error ended the program: ${message}`,
  unsupported: (api: string) => `Loopscope does not model \`${api}\`, so the run stops there. Your code may be fine.`,
  endless: {
    code: (starved?: string) => `This code never gives the stack back${starved ? `, so ${starved} can’t run` : ''}.`,
    microtasks: (starved?: string) => `The microtask queue never empties${starved ? `, so ${starved} can’t run` : ''}.`,
    tasks: () => 'The program keeps scheduling more work.',
  },
  limits: {
    steps: (limit: number) => `The trace stops at its limit of ${number(limit)} steps.`,
    operations: (limit: number) => `The run stops at its limit of ${number(limit)} operations.`,
    callbacks: (limit: number) => `The run stops at its limit of ${number(limit)} callbacks.`,
    time: (limit: number) => `The run stops after ${number(limit / 1000)} s of virtual time.`,
    heapBytes: (limit: number) => `The run stops at its limit of ${number(limit / 2 ** 20)} MiB of memory.`,
    outputLines: (limit: number) => `The run stops at its limit of ${number(limit)} printed lines.`,
    outputBytes: (limit: number) => `The run stops at its limit of ${number(limit)} printed bytes.`,
    sourceBytes: (limit: number) => `The code is longer than the limit of ${number(limit)} bytes.`,
    realTime: (limit: number) => `The run stops after ${number(limit / 1000)} s of computing.`,
  },
  tooDeep: 'The code is nested more deeply than there is stack for.',
  aborted: 'You stopped the run. Its first steps are kept.',
  further: 'Go further',
  hints,
  fix: 'Fix it',
  addElement: 'Add it',
  switchHost: (host: string) => `Run on ${host}`,
  autoHost: (host: string, api?: string) =>
    `Switched to ${host}, since the code uses ${api ? `\`${api}\`` : 'its APIs'}.`,
  undo: 'Undo',
});
