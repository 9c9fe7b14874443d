// A ResizeObserver reports once on observing, and again only in a frame in which the size has changed.
const box = document.getElementById('box');
new ResizeObserver(([entry]) => console.log('size ' + entry.contentRect.width + 'x' + entry.contentRect.height)).observe(box);
setTimeout(() => { box.style.width = '30px'; box.style.width = '40px'; console.log('resized'); }, 100);
setTimeout(() => { box.style.color = 'red'; console.log('recoloured'); }, 200);
