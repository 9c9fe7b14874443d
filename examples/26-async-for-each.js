/**
 * @title Await inside forEach
 * @chapter async
 * @intro The callback of `forEach` is `async`, and awaits. Does the loop wait for it?
 * @explanation `await` suspends only the function that it is in. `forEach` ignores the promises that it gets back,
 *   and ends before anything is saved. A `for…of` loop in an `async` function would wait.
 * @panel heap
 */
['notes', 'photo'].forEach(async function save(file) {
  console.log('saving', file);
  await null;
  console.log('saved', file);
});

console.log('all done?');
