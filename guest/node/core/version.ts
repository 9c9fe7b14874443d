import { host } from './host.ts';

const { major } = host;

/** What Node's own JavaScript does differently between releases. The loop's differences are in versions.h. */
export const version = {
  number: { 10: '10.22.0', 18: '18.16.1', 20: '20.20.2', 22: '22.22.3', 24: '24.16.0', 26: '26.10.0' }[major],
  libuv: { 10: '1.39.0', 18: '1.44.2', 20: '1.46.0' }[major] ?? '1.52.1',
  /** Streams from before Node 14, which do not destroy themselves when they end. */
  hasOldStreams: major < 14,
  /** An error's name includes its code. */
  namesErrorCodes: major < 12,
  /** `events.once` is an async function, which takes two more ticks. */
  onceIsAsync: major >= 15,
  /** `readFile` and `writeFile` are one job for the pool, not one for each system call. */
  wholeFileJobs: major >= 26,
  readFileChunk: major < 12 ? 8 * 1024 : 512 * 1024,
  /** `fs.promises.readFile` reads until a read returns nothing, instead of trusting the size. */
  promisesReadToEnd: major < 12,
  /** libuv 1.44.2: a shutdown is finished in the pending phase, not by the next poll. */
  defersShutdown: major >= 18,
  /** Before libuv 1.45, one poll accepts every connection that waits. */
  acceptsAllAtOnce: major < 20,
  /** The default agent reuses connections, and a closing server drops the idle ones. */
  keepsConnectionsAlive: major >= 19,
  /** Microtasks that reading a body made from text takes, and reading a Blob. */
  textBodyJobs: major >= 24 ? 2 : major >= 20 ? 7 : 5,
  blobJobs: major >= 20 ? 2 : 1,
};
