import type { NativeEnd, NativeOutput } from './native.ts';
import type { Limits } from './types/options.ts';
import type { Level, LimitName, OutputLine, RunEnd } from './types/trace.ts';

const LEVELS: Level[] = ['log', 'info', 'debug', 'warn', 'error'];
const COLUMNS = 5;
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function readOutput({ bytes, columns, printers, ranges }: NativeOutput): OutputLine[] {
  const all = decoder.decode(bytes);
  const isAscii = all.length === bytes.length;
  const lines: OutputLine[] = [];
  for (let at = 0, start = 0; at < columns.length; at += COLUMNS) {
    const column = (index: number) => columns[at + index] ?? 0;
    const end = column(4);
    const line: OutputLine = {
      level: LEVELS[column(0)] ?? 'log',
      text: isAscii ? all.slice(start, end) : decoder.decode(bytes.subarray(start, end)),
      step: column(1),
      via: printers[column(2)] ?? '',
    };
    const range = ranges[column(3)];
    if (range) line.range = range;
    lines.push(line);
    start = end;
  }
  return lines;
}

const count = (amount: number) => String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
const size = (bytes: number) => (bytes % 2 ** 20 === 0 ? `${bytes / 2 ** 20} MB` : `${count(bytes)} bytes`);

const LIMIT_WORDS: Record<Exclude<LimitName, 'aborted' | 'nesting'>, (amount: number) => string> = {
  steps: (amount) => `${count(amount)} steps`,
  operations: (amount) => `${count(amount)} statements and calls`,
  callbacks: (amount) => `${count(amount)} callbacks`,
  time: (amount) => `${count(amount)} ms of virtual time`,
  heapBytes: (amount) => `${size(amount)} of memory`,
  outputLines: (amount) => `${count(amount)} lines of output`,
  outputBytes: (amount) => `${size(amount)} of output`,
  sourceBytes: (amount) => `${size(amount)} of source`,
  realTime: (amount) => `${count(amount)} ms of real time`,
};

function explainLimit({ limit, endless, starved, line }: RunEnd, limits: Limits): string {
  if (!limit || limit === 'aborted') return 'The run was stopped.';
  if (limit === 'nesting') return 'The code is nested more deeply than there is stack for.';
  const stopped = `Stopped at the limit of ${LIMIT_WORDS[limit](limits[limit])}`;
  if (!endless) return `${stopped}.`;
  const cause = {
    code: `the code${line ? ` on line ${line}` : ''} is still running`,
    microtasks: 'the microtask queue never empties',
    tasks: 'the loop keeps getting new work',
  }[endless];
  const victim = starved?.range ? `, so the ${starved.kind} on line ${starved.range.line} can't run` : '';
  return `${stopped}: ${cause}${victim}.`;
}

export function readEnd({ reason, subject, ...rest }: NativeEnd, limits: Limits): RunEnd {
  const end: RunEnd = { reason: reason as RunEnd['reason'], ...rest };
  if (end.range) Object.assign(end, { line: end.range.line, column: end.range.column });
  if (reason === 'unsupported') {
    end.api = subject;
    end.message ??= notModelled(subject);
  } else if (reason === 'limit') {
    end.limit = subject as LimitName;
    end.message = explainLimit(end, limits);
  }
  return end;
}

export const notModelled = (api: string | undefined) =>
  `Loopscope does not model ${api}, so it can't tell what happens from here.`;
