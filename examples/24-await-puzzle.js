/**
 * @title Await, then and a timer
 * @chapter async
 * @intro A favourite of interviews: all you have met so far, in one snippet. Switch on Predict before you step.
 * @explanation All synchronous code comes first, and that includes `inner` and the executor. Then come the
 *   microtasks, in the order they were queued, and the timer last.
 */
async function inner() {
  console.log('F');
}

async function outer() {
  console.log('C');
  await inner();
  console.log('A');
}

setTimeout(() => console.log('E'), 0);
outer();
new Promise((resolve) => {
  console.log('G');
  resolve();
}).then(() => console.log('B'));
console.log('D');
