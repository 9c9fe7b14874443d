/**
 * @title Watching the DOM
 * @chapter browser
 * @intro A `MutationObserver` is told about changes to the page. The script makes two, with a promise in between.
 * @explanation The first change queues one microtask, and later changes join its batch. So the observer runs once,
 *   ahead of the promise, and before any task.
 * @settings { "html": "<ul></ul>" }
 */
const list = document.querySelector('ul');

new MutationObserver(function notice(changes) {
  console.log(changes.length, 'changes');
}).observe(list, { childList: true });

setTimeout(() => console.log('timer'), 0);
list.appendChild(document.createElement('li'));
Promise.resolve().then(() => console.log('promise'));
list.appendChild(document.createElement('li'));
