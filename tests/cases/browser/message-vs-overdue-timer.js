// Messages posted before and after a timer falls due within one long task.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
onmessage = ({ data }) => console.log('message ' + data);
setTimeout(() => {
  setTimeout(() => console.log('timer'), 10);
  postMessage('early', '*');
  busy(30);
  postMessage('late', '*');
}, 60);
