// An interval's third turn is due at the same moment as a timeout set just before it.
let turns = 0;
setTimeout(() => { clearInterval(id); console.log('cleared'); }, 120);
const id = setInterval(() => console.log('turn ' + ++turns), 40);
