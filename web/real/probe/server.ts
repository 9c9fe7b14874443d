import { type Answer, answerRequest, type SentRequest } from '../../../guest/web/routes.ts';
import { now } from './guard.ts';
import { onCommand, report, settings } from './link.ts';
import { arrived, waits } from './waits.ts';

/** Where the simulated page is. */
export const BASE = 'https://example.com/';
const { random } = Math;
const deliveries = new Map<number, () => void>();
let requests = 0;

onCommand((command) => {
  if (command.type === 'respond') deliveries.get(command.id)?.();
});

export const absolute = (url: unknown) => new URL(`${url}`, BASE).href;
export const answerOf = (request: SentRequest) => answerRequest(settings.routes ?? {}, request);
export const latencyOf = ({ latency: { least, most } }: Answer) => least + random() * (most - least);

/** The browser reads the body from here, so it takes the tasks of a real one. Without a comma, reading fails. */
export const bodyUrl = ({ fail, headers, body }: Answer) =>
  fail
    ? 'data:failed'
    : `data:${headers['content-type']?.split(';')[0]};charset=utf-8,${encodeURIComponent(body.toWellFormed())}`;

/** Runs `deliver` in a task of its own, once the latency is over. Returns the way to call that off. */
export function afterLatency(latency: number, deliver: () => void): () => void {
  const id = ++requests;
  const due = now() + latency;
  const cancel = () => {
    deliveries.delete(id);
    waits.delete(`request${id}`);
  };
  deliveries.set(id, () => {
    arrived(due);
    cancel();
    deliver();
  });
  waits.set(`request${id}`, cancel);
  report({ type: 'request', id, latency });
  return cancel;
}
