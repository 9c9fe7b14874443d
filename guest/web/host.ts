import type { RunSettings } from '../../wasm-bindings/types/options.ts';
import { bindings } from '../runtime.ts';
import type { EventState } from './event.ts';
import type { Listener } from './event-target.ts';
import type { Answer } from './routes.ts';

/** An item's id in the trace. */
export type ItemId = number;
/** What the host calls, with its frame hidden, when the time has come. */
export type Steps = () => void;
export type Callback = (...values: never[]) => unknown;

/** The natives that every host with web APIs offers. engine/hosts/common/web.cpp has those that are alike in all. */
export interface WebHost {
  /** `chromium`, `node26` and so on. */
  id: string;
  settings(): Pick<RunSettings, 'routes'>;
  /** Virtual milliseconds. */
  now(): number;
  unsupported(api: string): never;
  /** Calls a function of the snippet's, so that it gets a frame even if it is native. */
  callBack(callback: Callback, self: unknown, ...values: unknown[]): unknown;
  /** A native promise, even if the snippet has replaced `Promise`. */
  defer<T>(): [Promise<T>, (value: T) => void, (reason: unknown) => void];
  /** What an object was made as, whatever its prototype says. */
  classOf(value: unknown): string;
  /** Takes an ArrayBuffer's bytes away. */
  detach(buffer: unknown): void;
  cancel(item: ItemId): void;
  dispatch(event: EventState, path: object[], listenersOf: (target: object, capture: boolean) => Listener[]): void;
  showListener?(type: string, callback: unknown): ItemId;

  abortAfter(milliseconds: number, steps: Steps): void;
  request(kind: string, url: string, latency: Answer['latency'], simulated: boolean, steps: Steps): ItemId;
  /** `source` is the request that the body came by, 0 for a string, or -1 for a Blob. It may call `steps` at once. */
  readBody(source: ItemId, steps: Steps, isStreamed: boolean): ItemId | undefined;
  /** It may call `steps` at once. */
  rejectAborted(steps: Steps): void;
}

export const host = bindings<WebHost>();

export const isNode = host.id.startsWith('node');

/** Where the simulated page is. Node has no such place. */
export const PAGE_URL = 'https://example.com/';
