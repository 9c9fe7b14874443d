// Tasks of each priority posted by the page's script, against a 0 ms timer.
setTimeout(() => console.log('timeout'), 0);
for (const priority of ['background', 'user-visible', 'user-blocking']) scheduler.postTask(() => console.log(priority), { priority });
