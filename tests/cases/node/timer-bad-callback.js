// Scheduling something that is not a function throws at once.
for (const schedule of [setTimeout, setInterval, setImmediate, process.nextTick]) {
  for (const value of [undefined, 'code', 5, {}]) {
    try { schedule(value); } catch (error) { console.log(error.name, error.code, error.message); }
  }
}
