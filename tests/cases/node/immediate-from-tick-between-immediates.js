// An immediate queued between two of a batch waits for the next iteration.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
setImmediate(() => {
  console.log('a');
  process.nextTick(() => setImmediate(() => console.log('from tick')));
  setTimeout(() => console.log('timeout'), 1);
  busy(5);
});
setImmediate(() => console.log('b'));
