// Window messages and 0 ms timers queued alternately on a settled page.
onmessage = ({ data }) => console.log('message ' + data);
setTimeout(() => {
  for (const n of [1, 2]) {
    setTimeout(() => console.log('timer ' + n), 0);
    postMessage(n, '*');
  }
}, 80);
