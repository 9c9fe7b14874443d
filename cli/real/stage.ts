// The outer page, which holds each run's frame. These functions run there, so each can use only its arguments.
import type { Stage } from './page-probe.ts';
import type { Observation } from './runtime.ts';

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
