// A 1 ms timer of the page's script against a 0 ms timer set by a 0 ms timer.
setTimeout(() => setTimeout(() => console.log('nested 0 ms'), 0), 0);
setTimeout(() => console.log('1 ms'), 1);
