import type { Extension, Writer } from '../language/generator.ts';

/**
 * What makes these programs free of races:
 * - `overdue` spins after a timer is set until it is due, so the next timers phase runs it however fast the machine is.
 *   Node 10 restarts a list's timer after its callbacks, so a tick spins once more.
 * - `caught` keeps ticks and I/O callbacks from throwing. The ticks behind them would run whenever V8 next wakes the loop.
 * - `alone` holds back a read, or a timer that poll sleeps for, until nothing else is scheduled.
 */
const PRELUDE = `
const fs = require('fs');
for (const event of ['uncaughtException', 'unhandledRejection']) {
  process.removeAllListeners(event).on(event, (reason) => log(event, reason));
}
const live = new Set();
let changes = 0;
const overdue = (delay) => { for (const end = Date.now() + (delay || 1) + 2; Date.now() < end; ); };
const caught = (callback) => (value) => { try { callback(value); } catch (error) { log('caught', error); } };
const timed = (callback) => (value) => { process.nextTick(overdue, 3); callback(value); };
const keep = (handle) => { live.add(handle); changes++; return handle; };
const once = (callback) => function (value) { live.delete(this); changes++; callback(value); };
const immediate = (callback, value) => keep(setImmediate(once(callback), value));
const timeout = (callback, delay, value) => { keep(setTimeout(once(timed(callback)), delay, value)); overdue(delay); };
const interval = (callback, delay) => {
  let turns = 0;
  keep(setInterval(function () {
    const stop = () => { clearInterval(this); live.delete(this); };
    if (++turns === 2) stop();
    changes++;
    overdue(delay);
    try { timed(callback)(turns); } catch (error) { stop(); throw error; }
  }, delay));
  overdue(delay);
};
const pickLive = (index, use) => { if (live.size > 0) use([...live][index % live.size]); };
const clear = (index) => pickLive(index, (handle) => {
  live.delete(handle);
  (handle.refresh ? clearTimeout : clearImmediate)(handle);
});
const refresh = (index) => pickLive(index, (handle) => { if (handle.refresh) { handle.refresh(); overdue(3); } });
const held = [];
const startWhenQuiet = (seen) => setImmediate(() => {
  if (live.size > 0 || seen !== changes) return startWhenQuiet(changes);
  const [start, callback] = held[0];
  start(() => { held.shift(); if (held.length > 0) startWhenQuiet(); callback(); });
});
const alone = (start, callback) => { if (held.push([start, callback]) === 1) startWhenQuiet(); };
`;

const WAITS = [
  '(done) => fs.readFile(__filename, done)',
  '(done) => fs.readFile(__filename + ".missing", done)',
  '(done) => fs.promises.readFile(__filename).then(done)',
  '(done) => fs.stat(__filename, done)',
  '(done) => setTimeout(done, 2)',
];

/** Each takes a callback's text, and gives an expression that schedules it. */
const SCHEDULERS: ((program: Writer, callback: string) => string)[] = [
  (program, callback) => `process.nextTick(caught(${callback}), ${program.label()})`,
  (program, callback) => `immediate(${callback}, ${program.label()})`,
  (program, callback) => `timeout(${callback}, ${program.pick(0, 1, 1, 2, 3)}, ${program.label()})`,
  (program, callback) => `alone(${program.pick(...WAITS)}, caught(${callback}))`,
];

/** Adds ticks, immediates, timers, file reads and uncaught errors to the language's random programs. */
export const scheduling: Extension = {
  prelude: PRELUDE,
  statements: [
    ...SCHEDULERS.map((schedule) => (program: Writer) => `${schedule(program, program.callback())};`),
    (program) => program.list(() => `${program.pick(...SCHEDULERS)(program, program.callback())};`, 4, ' '),
    (program) => `interval(${program.callback()}, ${program.pick(1, 2)});`,
    (program) => (program.has(11) ? `queueMicrotask(${program.callback()});` : ''),
    (program) => `${program.pick('clear', 'refresh')}(${program.below(4)});`,
  ],
  promises: SCHEDULERS.map((schedule) => (program) => `new Promise((resolve) => { ${schedule(program, 'resolve')}; })`),
};
