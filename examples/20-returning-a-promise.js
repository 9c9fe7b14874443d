/**
 * @title Returning a promise
 * @chapter promises
 * @intro One callback returns a promise that is already fulfilled. The second chain counts the microtasks that go
 *   by until the next link runs.
 * @explanation Following another promise takes two hidden microtasks: one calls its `then`, and one copies its
 *   outcome. So `unwrapped` comes two ticks later than a plain value would.
 * @panel promises
 */
Promise.resolve()
  .then(() => Promise.resolve('unwrapped'))
  .then((value) => console.log(value));

Promise.resolve()
  .then(() => console.log('tick 1'))
  .then(() => console.log('tick 2'))
  .then(() => console.log('tick 3'))
  .then(() => console.log('tick 4'));
