// Runs in the snippet's frame before anything else. While the snippet runs, recording queues nothing in this frame.
import { MAX_TEXT } from '../protocol.ts';
import { inputOf } from '../selector.ts';
import { confine } from './confine.ts';
import { replaceFetch } from './fetch.ts';
import { guard, installGuard, now } from './guard.ts';
import { onCommand, report, settings } from './link.ts';
import { stayPut } from './navigation.ts';
import { flushErrors, recordOutput } from './output.ts';
import { lateness, trackWaits, waits } from './waits.ts';
import { replaceXhr } from './xhr.ts';

try {
  confine();
  stayPut();
} catch (error) {
  report({ type: 'halted', why: 'unconfined' });
  // Ends the parsing of this page, so that none of the snippet runs.
  window.stop();
  throw error;
}
installGuard();
trackWaits();
recordOutput();
replaceFetch();
replaceXhr();

const { random } = Math;
let drawn = 0;
Math.random = () => settings.random[drawn++] ?? random();

const start = now();
/** The clicks that a label or the Enter key makes are effects, which the simulation makes too. */
let pressed = false;
function noteInput(event: Event) {
  if (!event.isTrusted || (event.type === 'click' && !pressed)) return;
  pressed = event.type === 'pointerdown';
  guard.yielded();
  const input = pressed ? undefined : inputOf(event, Math.round(now() - start));
  if (input) report({ type: 'input', input });
}
for (const type of ['pointerdown', 'click', 'keydown']) addEventListener(type, noteInput, true);

onCommand(({ type }) => {
  if (type === 'respond') return;
  if (type === 'stop') guard.stop();
  if (guard.stopped) for (const cancel of waits.values()) cancel();
  flushErrors();
  // biome-ignore lint/performance/useDomNodeTextContent: the page text is what is rendered
  const pageText = document.body?.innerText.trim().slice(0, MAX_TEXT) ?? '';
  report({ type: 'state', idle: waits.size === 0, pageText, late: lateness.most });
});
