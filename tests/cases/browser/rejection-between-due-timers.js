// A rejection in one timer, against a second timer that is already due.
addEventListener('unhandledrejection', (event) => { event.preventDefault(); console.log('unhandled'); });
setTimeout(() => {
  setTimeout(() => { console.log('timer 1'); Promise.reject('x'); }, 0);
  setTimeout(() => console.log('timer 2'), 0);
}, 60);
