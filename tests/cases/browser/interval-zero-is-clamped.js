// A 0 ms interval slows to one turn in 4 ms after its first few turns.
setTimeout(() => {
  let turns = 0;
  const id = setInterval(() => turns++, 0);
  setTimeout(() => { clearInterval(id); console.log('between 10 and 40 turns: ' + (turns > 10 && turns < 40)); }, 100);
}, 60);
