/**
 * @title Several timers
 * @chapter tasks
 * @intro Four timers count down side by side, outside the main thread. Two of them have the same delay.
 * @explanation A timer is queued when its time is up, wherever it stands in the code. Timers with equal delays
 *   keep the order in which they were set, since a queue is first in, first out.
 * @panel timeline
 * @watch 900
 */
function cook(dish, ms) {
  setTimeout(function serve() {
    console.log(dish);
  }, ms);
}

cook('rice', 400);
cook('egg', 200);
cook('toast', 200);
cook('salad', 0);
