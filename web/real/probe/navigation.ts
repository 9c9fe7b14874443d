// The keeper's policy blocks every navigation, but Chromium and WebKit connect to the server before they consult it.
// So navigations are kept from starting at all.
import { LOCATION_HOOK } from '../protocol.ts';
import { refuse } from './confine.ts';
import { BASE } from './server.ts';

const leave = () => refuse('location');

const address = new Proxy(Object.assign(new URL(BASE), { assign: leave, replace: leave, reload: leave }), {
  get(url, key) {
    const value = Reflect.get(url, key);
    return typeof value === 'function' ? value.bind(url) : value;
  },
  set: leave,
});
const holder = Object.defineProperty({}, 'location', { get: () => address, set: leave });

/** Swaps the real `location`, or what holds it, for a stand-in. With two arguments, it vets `location = value`. */
function locationHook(subject: unknown, ...assigned: unknown[]) {
  if (assigned.length) return subject === location ? leave() : assigned[0];
  return subject === location ? address : subject === window || subject === document ? holder : subject;
}

const inLink = (target: unknown) => target instanceof Element && target.closest('a, area') !== null;

function cancelDefault(event: Event) {
  if (event.type === 'submit' || event.composedPath().some(inLink)) event.preventDefault();
}

export function stayPut() {
  Object.defineProperty(window, LOCATION_HOOK, { value: locationHook });
  for (const type of ['click', 'auxclick', 'submit']) addEventListener(type, cancelDefault, true);
  HTMLFormElement.prototype.submit = () => refuse('form.submit()');

  // A message to the page's own origin must arrive, though the frame has none.
  const post = postMessage.bind(window) as (...args: unknown[]) => void;
  window.postMessage = (message: unknown, ...rest: unknown[]) =>
    post(message, ...rest.map((target) => (target === address.origin || target === 'null' ? '*' : target)));

  // The window does not hear the events of an element that is outside the page.
  const { click } = HTMLElement.prototype;
  HTMLElement.prototype.click = function () {
    if (inLink(this)) this.addEventListener('click', cancelDefault);
    click.call(this);
  };
  const { dispatchEvent } = EventTarget.prototype;
  Element.prototype.dispatchEvent = function (event) {
    if (event instanceof MouseEvent && event.type === 'click' && inLink(this)) {
      if (!event.cancelable) refuse('<a href>');
      this.addEventListener('click', cancelDefault);
    }
    return dispatchEvent.call(this, event);
  };
}
