// The first observation and a frame callback, both asked for while the page loads.
new ResizeObserver(([{ contentRect }]) => console.log('width ' + contentRect.width)).observe(box);
requestAnimationFrame(() => console.log('frame'));
