/**
 * @title A race between requests
 * @chapter browser
 * @intro Each of these servers takes between 20 and 120 ms to answer. Is there one right order?
 * @explanation No: responses are queued as they arrive, not as they were asked for. Loopscope lists both orders.
 *   When the order matters, use `Promise.all`, which keeps that of its inputs.
 * @panel timeline
 * @watch 800
 * @settings { "routes": {
 *   "news.json": { "body": "{}", "latency": [20, 120] },
 *   "weather.json": { "body": "{}", "latency": [20, 120] } } }
 */
fetch('news.json').then(() => console.log('news'));
fetch('weather.json').then(() => console.log('weather'));

console.log('both sent');
