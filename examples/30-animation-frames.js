/**
 * @title Animation frames
 * @chapter browser
 * @intro `requestAnimationFrame` asks to run just before the next paint, about every 16 ms. Two callbacks are
 *   waiting, and the first asks for a third.
 * @explanation A frame runs all the callbacks that were waiting when it began, with microtasks after each. One
 *   that is requested during a frame waits for the next.
 * @panel timeline
 */
requestAnimationFrame(function move() {
  console.log('move');
  requestAnimationFrame(() => console.log('move again'));
  queueMicrotask(() => console.log('microtask'));
});

requestAnimationFrame(function draw() {
  console.log('draw');
});
