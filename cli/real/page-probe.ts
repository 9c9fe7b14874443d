import type { captureConsole } from './page-console.ts';
import type { Observation } from './runtime.ts';

// The functions here run in the browser, so each can use only its arguments.

export interface Watch {
  /** Milliseconds after which the run ends. */
  duration: number;
  /** The run may end sooner once it has printed this many lines and shows one of these texts. */
  expected?: { lines: number; pageTexts: string[] };
  /** Inputs are to come, so the clock starts with `release`. */
  held: boolean;
}

export interface Probe {
  result: Promise<Observation>;
  release(): void;
}

/** The outer page's record of the current run. */
interface Stage extends Window {
  started(probe: Probe): void;
  probe: Probe;
}

/** Runs before the program. It queues nothing but the timers that end the run. */
export function installProbe({ duration, expected, held }: Watch, capture: typeof captureConsole): void {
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
    printed.push({ text });
    finishIfExpected();
  };
  const show = capture(print);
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

/** Loads a run into a new frame that fills the page, as hidden frames are throttled. */
export function startRun(url: string): Promise<void> {
  const stage = window as unknown as Stage;
  const frame = Object.assign(document.createElement('iframe'), { src: url });
  frame.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';
  return new Promise((resolve) => {
    stage.started = (probe) => {
      stage.probe = probe;
      resolve();
    };
    document.body.replaceChildren(frame);
  });
}

/** Waits for an input's time, then says where its target is. */
export async function aimAt(target: string, time: number, focus: boolean): Promise<{ x: number; y: number } | null> {
  const frame = frames[0] as Window;
  do await new Promise((resolve) => setTimeout(resolve, time - frame.performance.now()));
  while (frame.document.readyState === 'loading');
  const element = frame.document.querySelector<HTMLElement>(target);
  if (!element) return null;
  if (focus) {
    frame.focus();
    element.focus();
  }
  element.scrollIntoView({ block: 'nearest' });
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function finishRun(release: boolean): Promise<Observation> {
  const { probe } = window as unknown as Stage;
  if (release) probe.release();
  const json = JSON.stringify(await probe.result);
  document.body.replaceChildren();
  return JSON.parse(json);
}
