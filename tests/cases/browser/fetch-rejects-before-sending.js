// A fetch with a malformed URL or an aborted signal, against microtasks and a 0 ms timer.
async function countTicks(ticks) {
  for (let tick = 1; tick <= ticks; tick++) {
    await null;
    console.log('tick ' + tick);
  }
}
setTimeout(() => console.log('timeout'), 0);
fetch('http://').catch((error) => console.log('bad URL ' + error.name));
fetch('data.txt', { signal: AbortSignal.abort() }).catch((error) => console.log('aborted ' + error.name));
countTicks(2);
