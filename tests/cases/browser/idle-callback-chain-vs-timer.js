// An idle callback requested by an idle callback, against a 20 ms timer set with it.
setTimeout(() => requestIdleCallback(() => {
  requestIdleCallback(() => console.log('next idle period'));
  setTimeout(() => console.log('20 ms'), 20);
  setTimeout(() => console.log('120 ms'), 120);
}), 100);
