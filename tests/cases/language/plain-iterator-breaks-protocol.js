// WebKit takes any result from `next`, and throws at once when `yield*` finds neither `throw` nor `return`.
const plain = (next) => ({ [Symbol.iterator]: () => ({ next }) });
(async () => {
  try { for await (const item of plain(() => 1)) { console.log('item ' + item); break; } } catch (error) { console.log(error.name); }
})();
const generator = (async function* () { yield* plain(() => ({ value: 1 })); })();
generator.next();
generator.throw('thrown').catch((error) => console.log('caught ' + (error.name || error)));
let ruler = Promise.resolve();
for (let i = 1; i <= 8; i++) ruler = ruler.then(() => console.log('tick ' + i));
