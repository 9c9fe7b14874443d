// An interval whose callback throws goes on in current Node, and stops in Node 10.
process.on('uncaughtException', (error) => console.log('uncaught ' + error.message));
let n = 0;
const id = setInterval(() => { if (++n === 3) return clearInterval(id); throw new Error('turn ' + n); }, 5);
process.on('exit', () => console.log('exit after ' + n));
