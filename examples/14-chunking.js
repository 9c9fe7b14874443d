/**
 * @title Long work in slices
 * @chapter tasks
 * @intro This job takes 120 ms in all, but hands the thread back after each slice. Another callback is waiting for
 *   a turn.
 * @explanation Each slice is a separate task, which joins the back of the queue. Whatever was waiting gets in
 *   between, so the page stays responsive.
 * @panel timeline
 * @settings { "limits": { "loopTurns": 3 } }
 */
function slice(number) {
  const end = Date.now() + 40;
  while (Date.now() < end) {}
  console.log('slice', number);
  if (number < 3) setTimeout(slice, 0, number + 1);
}

setTimeout(() => console.log('other work'), 0);
slice(1);
