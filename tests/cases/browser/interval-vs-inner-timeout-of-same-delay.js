// An interval's next turn against a timeout of the same delay set at the start of its callback.
let turn = 0;
const id = setInterval(() => {
  console.log('interval ' + ++turn);
  if (turn === 2) clearInterval(id);
  else setTimeout(() => console.log('inner timeout'), 40);
}, 40);
