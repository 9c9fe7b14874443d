// A body that has arrived, read before a 0 ms timer is set.
fetch('data.txt').then((response) => setTimeout(() => {
  response.text().then((text) => console.log('body ' + text));
  setTimeout(() => console.log('timeout'), 0);
}, 60));
