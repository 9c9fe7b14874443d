export const DAY = 86_400_000;
const MEGABYTE = 2 ** 20;

/** The most that each limit can be raised to: what a 2 GB WebAssembly memory and the trace's fields hold. */
export const highestLimits = {
  steps: 20_000_000,
  operations: 4_000_000_000,
  callbacks: 5_000_000,
  time: 730 * DAY,
  heapBytes: 1024 * MEGABYTE,
  outputLines: 5_000_000,
  outputBytes: 128 * MEGABYTE,
  callDepth: 100_000,
  sourceBytes: 64 * MEGABYTE,
  loopTurns: 4_000_000_000,
  realTime: DAY,
};
