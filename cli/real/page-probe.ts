// Runs in the program's frame, before the program.
import { createBrowserFormat } from '../../guest/console/browser-format.ts';
import { createConsole } from '../../guest/console/methods.ts';
import type { Observation } from './runtime.ts';

export interface Watch {
  /** Milliseconds after which the run ends. */
  duration: number;
  /** The run may end sooner once it has printed this many lines and shows one of these texts. */
  expected?: { lines: number; pageTexts: string[] };
  /** Inputs are to come, so the clock starts with `release`. */
  held: boolean;
}

interface Probe {
  result: Promise<Observation>;
  release(): void;
}

/** The outer page's record of the current run. */
export interface Stage extends Window {
  started(probe: Probe): void;
  probe: Probe;
}

/** Sends requests for other servers to `origin`, adding no task or microtask. */
function redirectRequests(origin: string): void {
  const local = (url: unknown) =>
    /^(https?:)?\/\//i.test(`${url}`) && !`${url}`.startsWith(`${origin}/`) ? `${origin}/${url}` : url;
  const wrap = (owner: object, name: string, index: number) => {
    const original = Reflect.get(owner, name);
    const mapped = (args: unknown[]) => args.map((arg, at) => (at === index ? local(arg) : arg));
    const wrapper = new Proxy(original, {
      apply: (target, self, args) => Reflect.apply(target, self, mapped(args)),
      construct: (target, args, kind) => Reflect.construct(target, mapped(args), kind),
    });
    Reflect.set(owner, name, wrapper);
  };
  wrap(globalThis, 'fetch', 0);
  wrap(globalThis, 'Request', 0);
  wrap(XMLHttpRequest.prototype, 'open', 1);
}

/** A page can't read what its console shows, so this formats as the model does. Returns the formatter. */
function captureConsole(print: (text: string) => void): (value: unknown) => string {
  const style = createBrowserFormat();
  const call = createConsole({ ...style, now: performance.now.bind(performance), print: (_, text) => print(text) });
  for (const [name, method] of Object.entries(console)) {
    if (typeof method === 'function') Reflect.set(console, name, (...values: unknown[]) => call(name, values));
  }
  window.alert = (...values: unknown[]) => print(values.length > 0 ? `${values[0]}` : '');
  return style.format;
}

/** It queues nothing but the timers that end the run. */
export function installProbe({ duration, expected, held }: Watch): void {
  const later = setTimeout.bind(window);
  const printed: { text: string; event?: Event }[] = [];
  const pageText = () => {
    const body = document.body?.cloneNode(true) as HTMLElement | undefined;
    for (const hidden of body?.querySelectorAll('script, style') ?? []) hidden.remove();
    return (body?.textContent ?? '').replace(/\s+/g, ' ').trim();
  };
  let resolve: (observation: Observation) => void;
  const result = new Promise<Observation>((settle) => {
    resolve = settle;
  });
  const shown = () => printed.filter(({ event }) => !event?.defaultPrevented);
  const finish = () => {
    const lines = shown();
    resolve({
      lines: lines.map(({ text }) => text),
      pageText: pageText(),
      failure: lines.find(({ event }) => event)?.text,
    });
  };
  const finishIfExpected = () => {
    if (held || !expected || shown().length !== expected.lines) return;
    later(() => expected.pageTexts.includes(pageText()) && finish(), 30);
  };
  const print = (text: string) => {
    // A browser reports an error only after the page's own listeners for it have run.
    let at = printed.length;
    while (printed[at - 1]?.event?.eventPhase) at--;
    printed.splice(at, 0, { text });
    finishIfExpected();
  };
  const show = captureConsole(print);
  redirectRequests(location.origin);
  addEventListener('error', (event) => {
    printed.push({ text: `Uncaught ${show(event.error ?? event.message)}`, event });
  });
  addEventListener('unhandledrejection', (event) => {
    printed.push({ text: `Uncaught (in promise) ${show(event.reason)}`, event });
  });
  const release = () => {
    held = false;
    later(finish, duration);
    finishIfExpected();
  };
  if (!held) later(finish, duration);
  (parent as Stage).started({ result, release });
}
