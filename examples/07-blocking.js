/**
 * @title One thread, and blocking it
 * @chapter tasks
 * @intro A thread runs instructions one after another, and your JavaScript gets just one: the main thread. Here
 *   two slow functions each hold it for 150 ms.
 * @explanation While a frame is on the stack nothing else can happen: no other code, no click, no paint. That is
 *   blocking, and it is why slow work is handed over with a callback instead.
 * @panel timeline
 * @watch 800
 * @settings { "limits": { "loopTurns": 3 } }
 */
function work(name, ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
  console.log(name, 'done');
}

work('resize', 150);
work('compress', 150);
console.log('hello, user');
