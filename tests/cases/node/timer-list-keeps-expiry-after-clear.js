// A list keeps the expiry of a first timer that was cleared, so its next timer can overtake an earlier deadline.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
const first = setTimeout(() => {}, 20);
setTimeout(() => console.log('40 ms, due at 40'), 40);
busy(35);
setTimeout(() => console.log('20 ms, due at 55'), 20);
clearTimeout(first);
busy(40);
