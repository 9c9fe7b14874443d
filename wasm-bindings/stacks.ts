// Recursion through C needs more stack than a Worker has. engine-deep.wasm is the engine again, rewritten by Binaryen's
// Asyncify so that it can put its stack aside, make a call on the empty one, and then take its stack up again.
import type { NativeStack } from './native.ts';

interface Asyncify {
  asyncify_start_unwind(room: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(room: number): void;
  asyncify_stop_rewind(): void;
}

interface Call {
  work: number;
  data: number;
  /** Its frames, while a call that it made is under way. */
  frames?: Uint32Array;
}

/** In the units of engine/js/quickjs/nesting.inc, which stand for about three real bytes in the usual engine. */
const USUAL_STACK = { bytes: 144 << 10, callBytes: 96 << 10 };
/** Asyncify doubles most frames. Node 20's optimising compiler gives the interpreter one of tens of kilobytes. */
const DEEP_STACK = { bytes: 60 << 10, callBytes: 3 << 10 };

export function exported<T>(exports: WebAssembly.Exports, kind: new (...args: never[]) => T): T {
  return Object.values(exports).find((value) => value instanceof kind) as T;
}

export const canSwitchStacks = (exports: WebAssembly.Exports): boolean => 'asyncify_start_unwind' in exports;

/** The outermost call is made as it is. For one within it, the usual engine calls `tooDeep`. */
export function createStack(exports: WebAssembly.Exports, tooDeep: () => never): NativeStack {
  const asyncify = exports as unknown as Asyncify;
  const table = exported(exports, WebAssembly.Table);
  const memory = exported(exports, WebAssembly.Memory);
  const calls: Call[] = [];
  let isRewinding = false;

  /** Asyncify's room begins with the addresses of the end of its frames and of its own end. */
  function fill(room: number, end: number, frames: ArrayLike<number> = []): void {
    const words = new Uint32Array(memory.buffer, room);
    words.set([room + 8 + 4 * frames.length, end]);
    words.set(frames, 2);
  }

  function makeCalls(room: number, end: number): void {
    for (let call = calls.at(-1); call; call = calls.at(-1)) {
      if (call.frames) {
        fill(room, end, call.frames);
        isRewinding = true;
        asyncify.asyncify_start_rewind(room);
      }
      table.get(call.work)(call.data);
      if (calls.at(-1) === call) {
        calls.pop();
      } else {
        asyncify.asyncify_stop_unwind();
        call.frames = new Uint32Array(memory.buffer.slice(room + 8, new DataView(memory.buffer).getUint32(room, true)));
      }
    }
  }

  return {
    ...(canSwitchStacks(exports) ? DEEP_STACK : USUAL_STACK),
    callOnNew(work, data, room, end) {
      if (isRewinding) {
        isRewinding = false;
        asyncify.asyncify_stop_rewind();
      } else if (calls.push({ work, data }) === 1) {
        makeCalls(room, end);
      } else {
        if (!canSwitchStacks(exports)) tooDeep();
        fill(room, end);
        asyncify.asyncify_start_unwind(room);
      }
    },
  };
}
