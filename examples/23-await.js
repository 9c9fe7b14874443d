/**
 * @title What await does
 * @chapter async
 * @intro An `async` function can leave the stack half way through, and come back later. Watch where `brew` goes at
 *   its `await`.
 * @explanation `brew` runs like any function up to `await`. Then it is suspended with its variables, and its
 *   caller carries on. The rest of it runs as a microtask.
 * @panel heap
 */
async function brew(drink) {
  console.log('grinding');
  const cups = await 2;
  console.log(cups, 'cups of', drink);
}

console.log('ordering');
brew('coffee');
console.log('finding a seat');
