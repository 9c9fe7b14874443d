// Capturing listeners run from the window down, at the target before the others, and bubbling ones back up.
const targets = { window, document, outer, inner };
for (const [name, target] of Object.entries(targets)) {
  target.addEventListener('click', (event) => console.log(name + ' bubble ' + event.eventPhase));
  target.addEventListener('click', (event) => console.log(name + ' capture ' + event.eventPhase), true);
}
inner.click();
inner.dispatchEvent(new Event('click'));
