// An idle callback requested by the page's script, against a 10 ms and a 150 ms timer.
requestIdleCallback(() => console.log('idle'));
setTimeout(() => console.log('10 ms'), 10);
setTimeout(() => console.log('150 ms'), 150);
