import type { Decision, RunSettings } from '../../wasm-bindings/index.ts';
import { type RemoteRun, runRemotely } from '../client/engine.ts';

/** One choice point, as two runs answered it. */
export interface Parting {
  ours: Decision;
  theirs: Decision;
}

/** Looks at a run that no session shows, and frees it. */
export async function withRun<T>(
  source: string,
  settings: RunSettings & { signal?: AbortSignal },
  look: (run: RemoteRun) => Promise<T> | T,
): Promise<T> {
  const run = await runRemotely(source, settings);
  try {
    return await look(run);
  } finally {
    run.dispose();
  }
}

/** Where a run and another schedule of it part. Up to there they are the same run, so they meet the same choices. */
export async function findParting(run: RemoteRun, schedule: RunSettings['schedule']): Promise<Parting | undefined> {
  const [own, others] = await Promise.all([
    run.ask('decisions'),
    withRun(run.source, { ...run.settings, schedule }, (other) => other.ask('decisions')),
  ]);
  const index = own.findIndex(({ answer }, at) => answer !== others[at]?.answer);
  const [ours, theirs] = [own[index], others[index]];
  return ours && theirs && { ours, theirs };
}
