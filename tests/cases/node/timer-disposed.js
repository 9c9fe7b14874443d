// Timers and immediates are disposable, and `_idleTimeout = -1` ends an interval.
for (const handle of [setTimeout(() => console.log('timeout'), 30), setImmediate(() => console.log('immediate'))]) {
  if (Symbol.dispose) handle[Symbol.dispose]();
}
const interval = setInterval(() => { console.log('one turn'); interval._idleTimeout = -1; }, 90);
