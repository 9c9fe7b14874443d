// Two timers of one delay both run before a 0 ms timer that the first of them sets.
setTimeout(() => { console.log('first'); setTimeout(() => console.log('inner'), 0); }, 50);
setTimeout(() => console.log('second'), 50);
