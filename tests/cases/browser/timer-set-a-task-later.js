// The second timer is set a moment after the first, so it may not be due yet when that one queues a task.
setTimeout(() => {
  setTimeout(() => {
    console.log('first');
    setTimeout(() => console.log('nested'), 0);
  }, 40);
  setTimeout(() => setTimeout(() => console.log('second'), 40), 0);
}, 80);
