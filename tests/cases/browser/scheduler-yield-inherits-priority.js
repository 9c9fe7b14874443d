// A background task's continuations stay in the background, also after an earlier yield.
setTimeout(() => scheduler.postTask(async () => {
  for (const n of [1, 2]) {
    scheduler.postTask(() => console.log('background ' + n), { priority: 'background' });
    scheduler.postTask(() => console.log('visible ' + n));
    await scheduler.yield();
    console.log('continued ' + n);
  }
}, { priority: 'background' }), 80);
