// The first frame can come before, between or after two 0 ms timers of the page's script.
setTimeout(() => console.log('timeout a'), 0);
setTimeout(() => console.log('timeout b'), 0);
requestAnimationFrame(() => console.log('raf'));
