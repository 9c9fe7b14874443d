// A handler added by a 0 ms timer that was set before the rejection can come in time to prevent unhandledrejection.
addEventListener('unhandledrejection', (event) => { event.preventDefault(); console.log('unhandled'); });
addEventListener('rejectionhandled', () => console.log('handled'));
setTimeout(() => {
  setTimeout(() => promise.catch(() => console.log('caught')), 0);
  const promise = Promise.reject('x');
}, 60);
