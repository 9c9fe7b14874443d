// An interval that overruns its period still lets the rest of the loop run between its turns.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
let n = 0;
const id = setInterval(() => {
  console.log('interval ' + ++n);
  if (n === 3) clearInterval(id);
  setImmediate(() => console.log('immediate'));
  busy(15);
}, 5);
