// refresh() restarts a timer's delay, and revives one that has already fired.
let runs = 0;
const timer = setTimeout(() => { console.log('refreshed ' + ++runs); if (runs === 1) timer.refresh(); }, 60);
setTimeout(() => { console.log('refresh'); timer.refresh(); }, 30);
setTimeout(() => console.log('75 ms'), 75);
