import type { Program, RunSettings, UserInput } from '../../wasm-bindings/index.ts';
import type { Line } from '../compare/align.ts';

// The page holds the keeper's frame, and the keeper holds the snippet's frame, in which the probe runs first.

/** The global function that instrumented code calls. */
export const HOOK = '__loopscope';
/** The global function through which it reaches `location`. */
export const LOCATION_HOOK = '__loopscopeLocation';
/** The most lines that a run may print, and characters of a line or a page that are kept. */
export const MAX_LINES = 10_000;
export const MAX_TEXT = 20_000;

export interface ProbeSettings extends Pick<RunSettings, 'routes'> {
  /** What `Math.random` gives first. */
  random: number[];
  /** Milliseconds that the snippet may run without letting a task through. */
  patience: number;
}

export interface Job extends ProbeSettings {
  program: Program;
}

/** Why a run was ended from inside, or never began. */
export type Halt = 'endless' | 'flood' | 'navigated' | 'unparsed' | 'unconfined';

export type Report =
  | { type: 'ready' | 'started' | 'loaded' }
  | { type: 'halted'; why: Halt }
  /** `late` is the most, in milliseconds, that the browser had so far kept a due timer or frame waiting while idle. */
  | { type: 'line'; line: Line; late: number }
  | { type: 'input'; input: UserInput }
  /** A stand-in response is due in `latency` milliseconds. The page keeps the time, as frames are throttled. */
  | { type: 'request'; id: number; latency: number }
  /** The snippet tried something that the frame forbids, or heard an event that the simulation does not send. */
  | { type: 'refused' | 'disturbed'; what: string }
  | { type: 'state'; idle: boolean; pageText: string; late: number };

export type Command = { type: 'poll' | 'stop' } | { type: 'respond'; id: number };
