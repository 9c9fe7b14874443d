// A 0 ms interval's first turn against a 0 ms timeout set after it, on a settled page.
setTimeout(() => {
  const id = setInterval(() => { console.log('interval'); clearInterval(id); }, 0);
  setTimeout(() => console.log('timeout'), 0);
}, 60);
