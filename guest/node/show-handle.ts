import { host } from './core/host.ts';
import { load } from './core/libraries.ts';

type Fields = Record<string, unknown> & { hasRef?(): boolean };

const named = (name: string, fields: object) =>
  Object.assign(Object.create({ [name]: class {} }[name]?.prototype ?? null), fields);

/** The model keeps a timer's links and flags in the host. This prints a timer or an immediate with Node's fields. */
export function showHandle(handle: Fields, options: object): string {
  const { _idleTimeout, _onTimeout, _timerArgs, _repeat, _onImmediate, _argv, _destroyed } = handle;
  const isTimer = '_onTimeout' in handle;
  const list = isTimer && !_destroyed && !handle._isRunning ? named('TimersList', { isListed: true }) : null;
  const links = { _idlePrev: list, _idleNext: list };
  const fields = isTimer
    ? { _idleTimeout, ...links, _idleStart: Math.floor(host.now() / 1e6), _onTimeout, _timerArgs, _repeat }
    : { _idleNext: null, _idlePrev: null, _onImmediate, _argv };
  const shown = named(isTimer ? 'Timeout' : 'Immediate', {
    ...fields,
    _destroyed,
    [Symbol('refed')]: handle.hasRef?.() ?? !handle._unrefed,
    ...(isTimer && host.major >= 14 && { [Symbol('kHasPrimitive')]: false }),
    [Symbol('asyncId')]: handle._id,
    [Symbol('triggerId')]: 1,
    ...(host.major >= 22 && { [Symbol('kAsyncContextFrame')]: undefined }),
  });
  return load('console-node').inspect(shown, { ...options, ...(isTimer && { depth: 0 }) });
}
