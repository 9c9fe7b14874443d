import type { Run, RunEnd } from '../wasm-bindings/index.ts';
import { highestLimits } from '../wasm-bindings/limits.ts';
import { EXIT, safe } from './terminal.ts';

/** Why the model could not run a program to its end, if it could not. */
export function whyUnfinished({ reason, message, api, limit }: RunEnd): string | undefined {
  if (reason === 'syntax-error') return message ?? 'syntax error';
  if (reason === 'unsupported') return message ?? `Loopscope does not model ${api}`;
  return reason === 'limit' ? (message ?? `stopped at the limit on ${limit}`) : undefined;
}

function exitCodeOf({ reason, exitCode }: RunEnd): number {
  if (reason === 'unsupported' || reason === 'limit') return EXIT.unfinished;
  return exitCode ?? (reason === 'uncaught' || reason === 'syntax-error' ? EXIT.failed : 0);
}

/** Tells on standard error what went wrong, and sets the exit code. */
export function reportEnding(name: string, { end, hints }: Pick<Run, 'end' | 'hints'>): void {
  const at = (place?: { line?: number; column?: number }) =>
    [name, place?.line, place?.column].filter(Boolean).join(':');
  const problem = whyUnfinished(end);
  if (problem) console.error(safe(`${at(end)}: ${problem}`));
  if (end.limit && end.limit in highestLimits) console.error(`To go further, pass --limit ${end.limit}=N.`);
  for (const { message, range, fix } of hints) {
    console.error(safe(`${at(range)}: hint: ${message}${fix?.host ? ` Pass --host ${fix.host}.` : ''}`));
  }
  process.exitCode = exitCodeOf(end);
}
