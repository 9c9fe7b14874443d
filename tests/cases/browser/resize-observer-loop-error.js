// An observer that resizes its own target is not called again in that frame; an error event says so.
addEventListener('error', (event) => { event.preventDefault(); console.log(event.message); });
const box = document.getElementById('box');
new ResizeObserver(([entry]) => {
  console.log('width ' + entry.contentRect.width);
  queueMicrotask(() => console.log('microtask'));
  if (entry.contentRect.width !== 20) return;
  box.style.width = '30px';
  requestAnimationFrame(() => console.log('next frame'));
}).observe(box);
