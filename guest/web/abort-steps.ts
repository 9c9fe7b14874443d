import type { Steps } from './host.ts';

/** https://dom.spec.whatwg.org/#abortsignal-abort-algorithms. They run before the signal's listeners. */
export const abortSteps = new WeakMap<object, Set<Steps>>();

/** Returns a function that withdraws the steps. */
export function whenAborted(signal: object, steps: Steps): () => void {
  const all = abortSteps.get(signal);
  if (!all) throw new TypeError("Failed to convert the signal to 'AbortSignal'.");
  all.add(steps);
  return () => all.delete(steps);
}
