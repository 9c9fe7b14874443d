/**
 * @title When the page is painted
 * @chapter browser
 * @intro `save` sets the label, works for 200 ms, and sets it again. Watch the page as you step: which texts does
 *   the user ever see?
 * @explanation The DOM changes at once, but the browser paints only between tasks. “Saving…” is overwritten before
 *   any paint, so nobody sees it.
 * @panel timeline
 * @watch 900
 * @settings { "html": "<p id=\"label\">Ready</p>", "limits": { "loopTurns": 3 } }
 */
const label = document.querySelector('#label');

setTimeout(function save() {
  label.textContent = 'Saving…';
  console.log('the DOM says', label.textContent);
  const end = Date.now() + 200;
  while (Date.now() < end) {}
  label.textContent = 'Saved';
}, 100);
