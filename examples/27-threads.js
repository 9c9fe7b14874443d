/**
 * @title The browser’s other threads
 * @chapter browser
 * @intro Your code has one thread, but the browser has many. Here two requests and a timer are under way at once,
 *   and each writes to the page when it is done.
 * @explanation Requests and timers proceed in parallel, outside the main thread. Only their callbacks come back to
 *   it, one at a time through the queues, in the order that they finished.
 * @panel timeline
 * @watch 1200
 * @settings { "routes": {
 *   "far.json": { "body": "{\"name\":\"far server\"}", "latency": 400 },
 *   "near.json": { "body": "{\"name\":\"near server\"}", "latency": 100 } } }
 */
function show(text) {
  document.body.innerText += `${text}\n`;
}

function load(url) {
  fetch(url)
    .then((response) => response.json())
    .then((data) => show(data.name));
}

load('far.json');
load('near.json');
setTimeout(() => show('timer'), 0);
show('asked');
