/**
 * @title Closures
 * @chapter stack
 * @intro `makeCounter` has returned by the time `next` is called, and its frame is gone. Step into `next`, and
 *   look for `count`.
 * @explanation A function keeps the variables around it alive, in the heap. That is its closure, and it is how a
 *   callback still finds its data long after the stack has emptied.
 * @panel heap
 */
function makeCounter() {
  let count = 0;
  return function next() {
    count += 1;
    return count;
  };
}

const tickets = makeCounter();
const tables = makeCounter();
console.log('ticket', tickets());
console.log('ticket', tickets());
console.log('table', tables());
