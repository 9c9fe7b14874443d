/**
 * @title Before and after Node 11
 * @chapter node
 * @intro Two immediates each queue a promise callback. This is Node 10: step through, then switch to a newer Node
 *   and compare.
 * @explanation Node 10 ran a whole batch of immediates or timers before any microtask. Since Node 11, microtasks
 *   run after each callback, as in a browser. Many older articles show the old order.
 * @settings { "host": "node10" }
 */
for (const name of ['A', 'B']) {
  setImmediate(function callback() {
    console.log('immediate', name);
    Promise.resolve().then(() => console.log('promise', name));
  });
}
