/** What a first visit opens on: a timer, a microtask and an `await`, written in another order than they run. */
export const WELCOME = `console.log('order placed');

setTimeout(function deliver() {
  console.log('delivered');
}, 100);

Promise.resolve().then(function confirm() {
  console.log('confirmed');
});

async function cook() {
  console.log('cooking');
  await null;
  console.log('cooked');
}

cook();
console.log('next, please');
`;
