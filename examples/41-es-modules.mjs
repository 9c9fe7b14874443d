/**
 * @title Ticks in an ES module
 * @chapter node
 * @intro A tick and a promise again, but this time the file is an ES module. Switch it to a classic script and
 *   compare.
 * @explanation Node runs a module’s code from inside a microtask. That queue is already being emptied, so the
 *   promise gets its turn before the tick. In CommonJS the tick is first.
 * @settings { "host": "node26" }
 */
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));

console.log('top level');
