// Each turn of an interval counts as one more level of nesting for the timers that it sets.
let turn = 0;
const id = setInterval(() => {
  const at = ++turn;
  let decided = false;
  const finish = (name) => () => { if (!decided) console.log('turn ' + at + ': ' + name + ' first'); decided = true; };
  setTimeout(finish('3 ms'), 3);
  setTimeout(finish('0 ms'), 0);
  if (turn === 12) clearInterval(id);
}, 20);
