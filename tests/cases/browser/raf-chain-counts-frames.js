// Frames come about 60 times a second, and a blocked stack skips them without catching up.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
requestAnimationFrame((first) => requestAnimationFrame((second) => {
  busy(100);
  requestAnimationFrame((third) => requestAnimationFrame((fourth) => {
    console.log('frames were skipped: ' + (fourth - second > 80));
    console.log('time moves on: ' + (first < second && second < third && third < fourth));
  }));
}));
