// After a user's click, the frame that it asks for against a 0 ms timer.
go.onclick = () => {
  setTimeout(() => console.log('timeout'), 0);
  requestAnimationFrame(() => console.log('raf'));
};
