import type { SourceRange } from './trace.ts';

export interface ValueView {
  type:
    | 'undefined'
    | 'null'
    | 'boolean'
    | 'number'
    | 'bigint'
    | 'string'
    | 'symbol'
    | 'object'
    | 'accessor'
    | 'uninitialized';
  /** A short rendering. */
  text: string;
  /** For an object, its id in the heap. */
  id?: number;
}

export interface Variable {
  name: string;
  value: ValueView;
}

export interface Scope {
  name: string;
  range?: SourceRange;
  this?: ValueView;
  arguments: Variable[];
  locals: Variable[];
  closure: Variable[];
}

export interface SuspendedCall extends Scope {
  by: 'await' | 'yield';
  /** The promise that it awaits. */
  promise?: number;
}

export interface HeapObject {
  /** The same at every step of a run. */
  id: number;
  kind: 'object' | 'array' | 'function' | 'promise' | 'map' | 'set' | 'error' | 'other';
  /** Its constructor's name; for a function, its own. */
  label: string;
  /** For a function, the variables that it closes over. */
  properties: Variable[];
  /** Properties left out. */
  more: number;
  /** False once nothing reaches it. It is then shown as it was last seen. */
  reachable: boolean;
  /** For a promise, its id in `promisesAt`. */
  promise?: number;
}

export interface Inspection {
  /** One for each frame of `stateAt(step).stack`, in the same order. */
  frames: Scope[];
  /** What the snippet declared in the global scope. */
  globals: Variable[];
  suspended: SuspendedCall[];
  heap: HeapObject[];
  /** The heap has more objects than are listed. */
  truncated: boolean;
}
