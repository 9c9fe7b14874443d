import { once } from 'node:events';
import type { EventKind, Run, TraceEvent } from '../../wasm-bindings/index.ts';
import type { Locale } from '../../web/messages/index.ts';
import type { Narrator } from '../../web/messages/narrator.ts';
import { reportEnding } from '../ending.ts';
import { narratorOf } from '../narrator.ts';
import { runSnippet, type SnippetFlags } from '../snippet.ts';
import { colors, safe } from '../terminal.ts';

const BATCH = 2000;
const MAX_INDENT = 12;
const PAINT: Partial<Record<EventKind, (text: string) => string>> = {
  statement: colors.dim,
  output: colors.green,
  start: colors.bold,
  phase: colors.cyan,
  note: colors.yellow,
  end: colors.bold,
};
const DEPTH_CHANGE: Partial<Record<EventKind, number>> = { call: 1, resume: 1, return: -1, throw: -1, suspend: -1 };

interface Step extends TraceEvent {
  /** Of the stack, after the step. */
  depth: number;
  sentence: string;
}

/** In batches, so that a long trace is never held whole. */
function* stepsOf(run: Run, narrator: Narrator): Generator<Step[]> {
  let depth = 0;
  for (let from = 0; from < run.steps; from += BATCH) {
    yield run.events(from, Math.min(from + BATCH, run.steps)).map((event) => {
      depth += DEPTH_CHANGE[event.kind] ?? 0;
      return { ...event, depth, sentence: narrator.step(event, { depth }).text };
    });
  }
}

const columns = (step: string, time: string, line: string) =>
  `${step.padStart(6)} ${time.padStart(9)} ${line.padStart(5)}  `;

function row({ step, kind, time, range, depth, sentence }: Step): string {
  const outer = DEPTH_CHANGE[kind] === 1 ? depth - 1 : depth;
  const indent = '  '.repeat(Math.min(outer, MAX_INDENT));
  const line = range?.source === 'script' ? `${range.line}` : '';
  return `${colors.dim(columns(`${step}`, time.toFixed(2), line))}${indent}${(PAINT[kind] ?? String)(safe(sentence))}\n`;
}

export async function action(path: string, flags: SnippetFlags & { lang: Locale }): Promise<void> {
  const { name, run } = await runSnippet(path, flags);
  const element = (step: Step) => `${safe(JSON.stringify(step))}${step.step < run.steps - 1 ? ',' : ''}\n`;
  console.log(flags.json ? '[' : colors.dim(columns('step', 'ms', 'line').trimEnd()));
  for (const steps of stepsOf(run, await narratorOf(run, flags.lang))) {
    if (!process.stdout.write(steps.map(flags.json ? element : row).join(''))) await once(process.stdout, 'drain');
  }
  if (flags.json) console.log(']');
  reportEnding(name, run);
}
