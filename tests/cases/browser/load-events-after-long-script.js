// After a long script, its overdue timers against the document's load events.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
setTimeout(() => console.log('timer 0'), 0);
setTimeout(() => console.log('timer 10'), 10);
addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
addEventListener('load', () => console.log('load'));
busy(60);
