// A body read as soon as the response arrives, against microtasks and a 0 ms timer set then.
setTimeout(() => fetch('data.json').then((response) => {
  setTimeout(() => console.log('timeout'), 0);
  response.json().then(({ value }) => console.log('body ' + value));
  Promise.resolve().then(() => {}).then(() => {}).then(() => {}).then(() => console.log('4 ticks'));
}), 60);
