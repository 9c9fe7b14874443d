/**
 * @title What keeps Node running
 * @chapter node
 * @intro A page stays open, but a Node process ends when its loop has nothing to wait for. One of these timers is
 *   marked with `unref`.
 * @explanation Before each turn the loop asks whether anything still needs it. An unreferenced timer doesn’t
 *   count, so the process exits without waiting for it.
 * @settings { "host": "node26" }
 */
setTimeout(() => console.log('reminder'), 5000).unref();
setTimeout(() => console.log('work'), 100);

process.on('exit', () => console.log('exit'));
