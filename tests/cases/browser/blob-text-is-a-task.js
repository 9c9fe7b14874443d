// Reading a Blob against microtasks and a 0 ms timer.
setTimeout(async () => {
  new Blob(['a', 'b']).text().then((text) => console.log('blob ' + text));
  setTimeout(() => console.log('timeout'), 0);
  for (let i = 0; i < 20; i++) await null;
  console.log('20 ticks');
}, 60);
