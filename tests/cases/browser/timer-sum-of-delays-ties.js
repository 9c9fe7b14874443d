// Two chained 40 ms timers end after one 80 ms timer that started with them.
setTimeout(() => setTimeout(() => console.log('40 + 40'), 40), 40);
setTimeout(() => console.log('80'), 80);
