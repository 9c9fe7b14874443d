// A rejection in the second of two due timers, against a timer that the first one set.
onunhandledrejection = (event) => { event.preventDefault(); console.log('unhandled'); };
setTimeout(() => {
  setTimeout(() => { console.log('first'); setTimeout(() => console.log('nested')); });
  setTimeout(() => { console.log('second'); Promise.reject(); });
}, 60);
