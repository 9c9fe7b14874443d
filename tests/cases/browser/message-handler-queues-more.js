// A message handler that posts a message and sets a timer, while another message waits.
onmessage = ({ data }) => {
  console.log('message ' + data);
  if (data !== 'a') return;
  setTimeout(() => console.log('timer'), 0);
  postMessage('c', '*');
};
setTimeout(() => { postMessage('a', '*'); postMessage('b', '*'); }, 80);
