// A listener removed during dispatch is skipped, one added waits for the next event, and duplicates count once.
const target = new EventTarget(), controller = new AbortController();
const removed = () => console.log('not reached'), added = () => console.log('added');
target.addEventListener('x', () => {
  console.log('first');
  target.removeEventListener('x', removed);
  target.addEventListener('x', added);
  controller.abort();
});
target.addEventListener('x', removed);
target.addEventListener('x', () => console.log('not reached'), { signal: controller.signal });
target.addEventListener('x', { handleEvent() { console.log('once, as an object'); } }, { once: true });
for (let i = 0; i < 3; i++) target.dispatchEvent(new Event('x'));
