// A message posted by a slow timer, against a second timer that was already due.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
onmessage = () => console.log('message');
setTimeout(() => {
  setTimeout(() => { console.log('timer 1'); busy(30); }, 0);
  postMessage(null, '*');
  setTimeout(() => console.log('timer 2'), 0);
}, 80);
