// A 0 ms timer set by a 0 ms timer, against a 2 ms and a 30 ms timer set by the page's script.
setTimeout(() => { console.log('outer'); setTimeout(() => console.log('inner'), 0); }, 0);
setTimeout(() => console.log('2 ms'), 2);
setTimeout(() => console.log('30 ms'), 30);
