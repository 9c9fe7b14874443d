// postTask's promise takes the callback's result or exception; its reaction against the callback's own microtask.
scheduler.postTask(() => { queueMicrotask(() => console.log('microtask')); return 'value'; }).then((value) => console.log(value));
scheduler.postTask(() => { throw new Error('boom'); }).catch((error) => console.log('rejected ' + error.message));
scheduler.postTask(() => console.log('delayed'), { delay: 40, priority: 'user-blocking' });
scheduler.postTask(() => console.log('background'), { priority: 'background' });
