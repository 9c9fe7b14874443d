import type { AbortSignal as Signal } from '../web/abort.ts';
import type { Callback, ItemId } from '../web/host.ts';
import { domError, events } from '../web/libraries.ts';
import { host } from './host.ts';

const { AbortController, AbortSignal, Event, SIGNAL_KEY, defineHandlers, extendEvent, fire, whenAborted } = events();

const PRIORITIES = ['user-blocking', 'user-visible', 'background'];
const DEFAULT_PRIORITY = 'user-visible';

function levelOf(priority: string): number {
  if (!PRIORITIES.includes(priority)) throw new TypeError(`'${priority}' is not a valid value of TaskPriority.`);
  return PRIORITIES.indexOf(priority);
}

interface PriorityState {
  priority: string;
  isChanging: boolean;
  /** The tasks that follow this priority, and whether each is a continuation. */
  followers: Map<ItemId, boolean>;
}

const priorities = new WeakMap<object, PriorityState>();

export const TaskPriorityChangeEvent = extendEvent(Event, { previousPriority: DEFAULT_PRIORITY });

export class TaskSignal extends AbortSignal {
  get priority(): string | undefined {
    return priorities.get(this)?.priority;
  }
}
defineHandlers(TaskSignal.prototype, ['prioritychange']);

/** https://wicg.github.io/scheduling-apis/#sec-task-controller */
export class TaskController extends AbortController {
  readonly #signal = new TaskSignal(SIGNAL_KEY);
  readonly #state: PriorityState;

  constructor({ priority = DEFAULT_PRIORITY } = {}) {
    super();
    levelOf(priority);
    this.#state = { priority, isChanging: false, followers: new Map() };
    priorities.set(this.#signal, this.#state);
  }

  override get signal(): TaskSignal {
    return this.#signal;
  }

  setPriority(priority: string): void {
    const state = this.#state;
    const level = levelOf(priority);
    if (state.isChanging) throw domError('NotAllowedError', 'The priority is already being changed.');
    const previousPriority = state.priority;
    if (priority === previousPriority) return;
    Object.assign(state, { priority, isChanging: true });
    for (const [item, isContinuation] of state.followers) host.rerank(item, level, isContinuation);
    fire(this.#signal, new TaskPriorityChangeEvent('prioritychange', { previousPriority }));
    state.isChanging = false;
  }
}

interface Options {
  priority?: string;
  signal?: Signal;
  delay?: number;
}

/** What the continuations of each posted task inherit. */
const inherited = new Map<ItemId, Options>();

function schedule(callback: Callback | undefined, { priority, signal, delay = 0 }: Options): Promise<unknown> {
  const [promise, resolve, reject] = host.defer<unknown>();
  const run = () => {
    followed?.followers.delete(item);
    try {
      resolve(callback && host.callBack(callback, undefined));
    } catch (error) {
      reject(error);
    }
  };
  const followed = priority === undefined && signal ? priorities.get(signal) : undefined;
  const name = priority ?? followed?.priority ?? DEFAULT_PRIORITY;
  let item = 0;
  try {
    signal?.throwIfAborted();
    item = host.postTask(run, callback, name, levelOf(name), Number(delay));
  } catch (error) {
    reject(error);
    return promise;
  }
  inherited.set(item, { priority, signal });
  followed?.followers.set(item, !callback);
  if (signal) {
    whenAborted(signal, () => {
      host.cancel(item);
      reject(signal.reason);
    });
  }
  return promise;
}

/** https://wicg.github.io/scheduling-apis/#sec-scheduler */
export class Scheduler {
  postTask(callback: Callback, options?: Options): Promise<unknown> {
    if (typeof callback === 'function') return schedule(callback, options ?? {});
    const [promise, , reject] = host.defer<unknown>();
    reject(new TypeError("Failed to execute 'postTask' on 'Scheduler': parameter 1 is not of type 'Function'."));
    return promise;
  }

  yield(): Promise<unknown> {
    return schedule(undefined, (inherited.size > 0 && inherited.get(host.owningTask())) || {});
  }
}
