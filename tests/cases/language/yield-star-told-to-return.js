async function* outer() {
  yield* [1, 2];
}
const steps = outer();
steps.next();
steps.return('r').then(({ value }) => console.log(`returned ${value}`));
(async function* () {})()
  .next()
  .then(() => console.log('ran to its end'));
let tick = Promise.resolve();
for (let n = 1; n <= 14; n++) tick = tick.then(() => console.log(`tick ${n}`));
