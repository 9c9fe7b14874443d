// A 0 ms timer set by one idle callback, against the next idle callback.
setTimeout(() => {
  requestIdleCallback(() => { console.log('idle 1'); setTimeout(() => console.log('timeout'), 0); });
  requestIdleCallback(() => console.log('idle 2'));
}, 100);
