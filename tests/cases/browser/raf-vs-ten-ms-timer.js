// The first frame against a 10 ms and a 100 ms timer.
setTimeout(() => console.log('10 ms'), 10);
setTimeout(() => console.log('100 ms'), 100);
requestAnimationFrame(() => console.log('raf'));
