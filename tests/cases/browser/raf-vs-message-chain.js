// A chain of messages does not keep frames from running.
let painted = false;
onmessage = () => (painted ? console.log('a frame got in') : postMessage(null, '*'));
setTimeout(() => { postMessage(null, '*'); requestAnimationFrame(() => { painted = true; }); }, 60);
