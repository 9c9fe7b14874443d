import { createBrowserFormat } from '../../../guest/console/browser-format.ts';
import { createConsole } from '../../../guest/console/methods.ts';
import type { Line } from '../../compare/align.ts';
import { MAX_LINES, MAX_TEXT } from '../protocol.ts';
import { guard, now } from './guard.ts';
import { report } from './link.ts';
import { lateness } from './waits.ts';

/** What the reader sets off in passing, and the simulation never sends. */
const AMBIENT = /move|over|out$|enter|leave|wheel|scroll|resize|blur|touch|visibility|dblclick|contextmenu/;
let printed = 0;
let call: number | undefined;
/** An error is printed unless a later listener cancels its event, which shows only once dispatch is over. */
let errors: { event: Event; line: Line }[] = [];

function send(line: Line) {
  if (++printed > MAX_LINES) guard.stop('flood');
  if (guard.stopped) return;
  report({ type: 'line', line: { ...line, text: line.text.slice(0, MAX_TEXT) }, late: lateness.most });
}

export function flushErrors() {
  const over = errors.filter(({ event }) => event.eventPhase === Event.NONE);
  errors = errors.filter((error) => !over.includes(error));
  for (const { event, line } of over) if (!event.defaultPrevented) send(line);
}

const style = createBrowserFormat();
const describe = (thrown: unknown) => (thrown instanceof Error ? String(thrown) : style.format(thrown));

/** Replaces a method that prints. Its call is noted first, as formatting can run the snippet's code. */
function printer(owner: object, method: string, print: (values: unknown[]) => unknown) {
  Reflect.set(owner, method, (...values: unknown[]) => {
    const { event } = window;
    if (event?.isTrusted && AMBIENT.test(event.type)) report({ type: 'disturbed', what: event.type });
    const outer = call;
    call = guard.takeSite(values);
    flushErrors();
    try {
      return print(values);
    } finally {
      call = outer;
    }
  });
}

export function recordOutput() {
  const run = createConsole({ ...style, now, print: (level, text) => send({ text, level, call }) });
  for (const [method, value] of Object.entries(console)) {
    if (typeof value === 'function') printer(console, method, (values) => run(method, values));
  }
  printer(window, 'alert', (values) => send({ text: values.length > 0 ? `${values[0]}` : '', level: 'log', call }));

  const hold = (event: Event, text: string) => {
    flushErrors();
    errors.push({ event, line: { text, level: 'error', call: 'error' } });
  };
  addEventListener('error', (event) => hold(event, `Uncaught ${describe(event.error ?? event.message)}`));
  addEventListener('unhandledrejection', (event) => hold(event, `Uncaught (in promise) ${describe(event.reason)}`));
}
