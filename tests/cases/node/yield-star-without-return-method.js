// Told to return, a yield* whose iterator has no `return` awaits the value twice; in Node 10, once.
const endless = { [Symbol.asyncIterator]: () => ({ next: () => ({ done: false, value: 1 }) }) };
let ruler = Promise.resolve();
for (let i = 1; i <= 7; i++) ruler = ruler.then(() => console.log('tick ' + i));
const generator = (async function* () { yield* endless; })();
generator.next();
generator.return(1).then(() => console.log('returned'));
