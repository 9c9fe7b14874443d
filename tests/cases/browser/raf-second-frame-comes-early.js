// The first frame of a still page is off the display's beat in Chromium and Firefox, so the next may follow soon.
setTimeout(() => requestAnimationFrame(() => {
  setTimeout(() => console.log('8 ms'), 8);
  requestAnimationFrame(() => console.log('second frame'));
}), 100);
