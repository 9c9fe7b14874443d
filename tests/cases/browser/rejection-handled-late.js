// A handler added after unhandledrejection causes rejectionhandled, in a task of its own.
addEventListener('unhandledrejection', (event) => { event.preventDefault(); console.log('unhandled ' + event.reason); });
addEventListener('rejectionhandled', (event) => console.log('handled ' + event.reason));
const promise = Promise.reject('late');
setTimeout(() => {
  setTimeout(() => console.log('timeout before'), 0);
  promise.catch(() => console.log('caught'));
  setTimeout(() => console.log('timeout after'), 0);
}, 80);
