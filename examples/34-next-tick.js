/**
 * @title process.nextTick
 * @chapter node
 * @intro Node has one more queue than a browser, and it belongs to no phase. Here a tick and a promise each queue
 *   one of the other kind.
 * @explanation After a callback, Node runs all the ticks, then all the microtasks, and repeats until both queues
 *   are empty. Only then does the loop move on.
 * @settings { "host": "node26" }
 */
setImmediate(() => console.log('immediate'));

Promise.resolve().then(() => {
  console.log('promise');
  process.nextTick(() => console.log('tick from promise'));
});

process.nextTick(() => {
  console.log('tick');
  Promise.resolve().then(() => console.log('promise from tick'));
});
