// An interval's third turn is due at the same moment as a timeout set just after it.
let turns = 0;
const id = setInterval(() => console.log('turn ' + ++turns), 40);
setTimeout(() => { clearInterval(id); console.log('cleared'); }, 120);
