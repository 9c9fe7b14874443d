// Rejections in the page's script are reported in order, against a 0 ms timer and DOMContentLoaded.
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  console.log('unhandled ' + event.reason);
  queueMicrotask(() => console.log('microtask ' + event.reason));
});
addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
Promise.reject('a');
Promise.reject('b');
setTimeout(() => console.log('timeout'), 0);
