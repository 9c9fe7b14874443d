import type { OutputLine, RunEnd, State } from '../../wasm-bindings/index.ts';

/**
 * A step: its number from 0, the first that runs a line of the script (or with `#2` the second),
 * or the one that prints a text.
 */
export type Target = number | `${number}` | 'start' | 'end' | `line:${string}` | `output:${string}`;

/** How far `next` and `previous` go. */
export type Stride = 'step' | 'statement' | 'callback' | 'iteration' | 'output';

/** What each event's `detail` holds. They all bubble. */
export interface LoopScopeDetails {
  /** A run is ready: the first, and another after each edit or change of settings. */
  'loopscope-run': { source: string; host: string; steps: number; output: OutputLine[]; end: RunEnd };
  /** Another step is shown. */
  'loopscope-step': { step: number; state: State };
  'loopscope-play': { step: number };
  'loopscope-pause': { step: number };
  /** A bad attribute or a failed download. An error in the snippet is part of its run. */
  'loopscope-error': { error: Error };
}

export type LoopScopeEvents = { [Name in keyof LoopScopeDetails]: CustomEvent<LoopScopeDetails[Name]> };

export type Emit = <Name extends keyof LoopScopeDetails>(name: Name, detail: LoopScopeDetails[Name]) => void;
