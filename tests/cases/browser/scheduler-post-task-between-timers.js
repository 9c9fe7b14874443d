// A task that one timer posts, against the timers that were due with that one.
const post = (callback) => (window.scheduler ? scheduler.postTask(callback) : setTimeout(callback));
setTimeout(() => {
  setTimeout(() => { console.log('timer 1'); post(() => console.log('posted 1')); });
  setTimeout(() => { console.log('timer 2'); setTimeout(() => console.log('timer 4')); post(() => console.log('posted 2')); });
  setTimeout(() => console.log('timer 3'));
}, 60);
