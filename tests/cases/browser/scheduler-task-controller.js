// A TaskController moves its queued tasks to another priority, or aborts them.
const moved = new TaskController({ priority: 'background' }), aborted = new TaskController();
moved.signal.onprioritychange = (event) => console.log(event.previousPriority + ' to ' + moved.signal.priority);
scheduler.postTask(() => console.log('visible'));
scheduler.postTask(() => console.log('moved'), { signal: moved.signal });
scheduler.postTask(() => console.log('not reached'), { signal: aborted.signal }).catch((error) => console.log(error.name));
moved.setPriority('user-blocking');
aborted.abort();
console.log('sync end');
