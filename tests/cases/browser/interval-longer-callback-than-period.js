// An interval whose callback outlasts its period, against a 0 ms timer set at the end of the callback.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
let turn = 0;
const id = setInterval(() => {
  console.log('interval ' + ++turn);
  if (turn === 2) return clearInterval(id);
  busy(50);
  setTimeout(() => console.log('timeout'), 0);
}, 40);
