/**
 * @title What a promise runs, and when
 * @chapter promises
 * @intro There are two functions here: the one given to `new Promise`, and the one given to `then`.
 * @explanation The executor runs at once, to its end, even past `resolve`. A `then` callback never does: it is
 *   queued as a microtask, even when the promise has already settled.
 * @panel promises
 */
const parcel = new Promise(function pack(resolve) {
  console.log('packing');
  resolve('a book');
  console.log('packed');
});

parcel.then(function open(content) {
  console.log('got', content);
});

console.log('waiting');
