// Runs in the snippet's frame before anything else. While the snippet runs, recording queues nothing in this frame.
import { createStorage } from '../../../guest/browser/storage.ts';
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

for (const name of ['localStorage', 'sessionStorage']) {
  Object.defineProperty(window, name, { value: createStorage(), configurable: true });
}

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

/** As the simulation reads it: hidden text counts. */
function textOf(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  if (node.matches('script, style')) return '';
  const text = Array.from(node.childNodes, textOf).join('');
  return node.matches('br') || getComputedStyle(node).display !== 'inline' ? `\n${text}\n` : text;
}

onCommand(({ type }) => {
  if (type === 'respond') return;
  if (type === 'stop') guard.stop();
  if (guard.stopped) for (const cancel of waits.values()) cancel();
  flushErrors();
  const pageText = document.body ? textOf(document.body).trim().slice(0, MAX_TEXT) : '';
  report({ type: 'state', idle: waits.size === 0, pageText, late: lateness.most });
});
