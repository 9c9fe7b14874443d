/**
 * @title Clicks are tasks too
 * @chapter tasks
 * @intro `addEventListener` only tells the browser what to call. This lesson clicks the button for you after 200
 *   ms; click it in the page to add more.
 * @explanation The browser watches for input outside your thread. A click becomes a task, and its listener waits
 *   for an empty stack like any other callback.
 * @watch 1200
 * @settings { "html": "<button id=\"bell\">Ring</button>",
 *   "inputs": [{ "type": "click", "time": 200, "target": "#bell" }] }
 */
const bell = document.querySelector('#bell');

bell.addEventListener('click', function answer() {
  console.log('ding dong');
});

console.log('listening');
