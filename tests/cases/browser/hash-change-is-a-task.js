// Setting location.hash fires hashchange in a later task.
onhashchange = () => console.log('hashchange ' + location.hash);
setTimeout(() => {
  location.hash = 'next';
  queueMicrotask(() => console.log('microtask'));
  setTimeout(() => console.log('timeout'), 0);
}, 80);
