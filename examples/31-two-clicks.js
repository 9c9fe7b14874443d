/**
 * @title A real click and click()
 * @chapter browser
 * @intro The button has two listeners, and each queues a microtask. First the script calls `click()`; later the
 *   user clicks. Watch the stack.
 * @explanation Microtasks run when the stack is empty. Under `click()` the script is still on it, so they wait.
 *   After a real click it empties between the listeners, so they run there.
 * @watch 1200
 * @settings { "html": "<button>Click</button>",
 *   "inputs": [{ "type": "click", "time": 200, "target": "button" }] }
 */
const button = document.querySelector('button');

for (const name of ['A', 'B']) {
  button.addEventListener('click', function listen() {
    console.log('listener', name);
    queueMicrotask(() => console.log('microtask', name));
  });
}

button.click();
