import { finder } from '@medv/finder';
import type { UserInput } from '../../wasm-bindings/index.ts';

const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta', 'CapsLock', 'Tab', 'Dead', 'Process', 'Unidentified'];

/** A click or a key press as an input for the simulation, if it is one that the simulation takes. */
export function inputOf(event: Event, time: number): UserInput | undefined {
  if (!event.isTrusted || !(event.target instanceof Element)) return;
  const { body } = document;
  const element = body.contains(event.target) ? event.target : body;
  const target = element === body ? 'body' : finder(element, { root: body, idName: () => true });
  if (!(event instanceof KeyboardEvent)) return { type: 'click', time, target };
  if (MODIFIERS.includes(event.key) || event.ctrlKey || event.metaKey) return;
  return { type: 'key', time, target, key: event.key };
}
