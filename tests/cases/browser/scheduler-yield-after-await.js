// A task's priority follows its async function across an await of a timer.
setTimeout(() => scheduler.postTask(async () => {
  await new Promise((resolve) => setTimeout(resolve, 10));
  scheduler.postTask(() => console.log('visible'));
  await scheduler.yield();
  console.log('continued');
}, { priority: 'background' }), 80);
