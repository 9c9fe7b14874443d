// Reading a string body, against timers that are set one after another.
setTimeout(() => {
  new Response('text').text().then((text) => console.log(text));
  setTimeout(() => { console.log('outer'); setTimeout(() => console.log('inner')); });
}, 60);
