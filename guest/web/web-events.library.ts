import { AbortController, AbortSignal } from './abort.ts';
import { DOMException } from './dom-exception.ts';
import { CustomEvent, Event, MessageEvent, stateOf } from './event.ts';
import { EventTarget } from './event-target.ts';
import { isNode } from './host.ts';
import surface from './surface.json' with { type: 'json' };
import { printAs, publish } from './surface.ts';

publish(surface, { EventTarget, Event, CustomEvent, MessageEvent, AbortController, AbortSignal, DOMException });
if (isNode) {
  printAs(AbortController, ({ signal }) => ({ signal }));
  printAs(Event, (event) => {
    const { type, canceled, cancelable, time } = stateOf(event);
    return { type, defaultPrevented: canceled, cancelable, timeStamp: time };
  });
  printAs(AbortSignal, ({ aborted }) => ({ aborted }));
}

export { SIGNAL_KEY, signalAbort } from './abort.ts';
export { whenAborted } from './abort-steps.ts';
export { extendEvent } from './event.ts';
export { defineHandlers, fire, hasListener, setHandler, tree } from './event-target.ts';
export { AbortController, AbortSignal, CustomEvent, DOMException, Event, EventTarget, MessageEvent, stateOf, surface };
