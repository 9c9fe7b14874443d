// In WebKit, a rejection made in the listener waits for the timers if one was due already, and otherwise does not.
onunhandledrejection = (event) => {
  event.preventDefault();
  console.log('unhandled ' + event.reason);
  if (event.reason.startsWith('inner')) return;
  Promise.reject('inner ' + event.reason);
  setTimeout(() => console.log('inner timeout ' + event.reason), 0);
};
setTimeout(() => void Promise.reject('alone'), 80);
setTimeout(() => {
  Promise.reject('with a timer');
  setTimeout(() => console.log('timeout'), 0);
}, 200);
