/** All of `process` but `nextTick`. Until this is loaded, the host forwards to `get`, `set` and `has`. */
import { host } from './core/host.ts';
import { load } from './core/libraries.ts';
import { version } from './core/version.ts';
import { Output } from './stdio.ts';

const core = load('node-core');
const { EventEmitter } = load('node-events');
const PID = 4242;
// The clock behind `hrtime` starts with the machine, not with the process.
const BOOT_NANOSECONDS = 3600e9;

export const { process } = host;
export const get = (key: PropertyKey, receiver: unknown) => Reflect.get(process, key, receiver);
export const set = (key: PropertyKey, value: unknown, receiver: unknown) => Reflect.set(process, key, value, receiver);
export const has = (key: PropertyKey) => key in process;
export const readExitCode = () => (exitCode === undefined || exitCode === null ? undefined : Number(exitCode));
export const firstListener = (event: string) => emitter.listeners(event)[0];

const emitter = Object.setPrototypeOf(process, Object.create(EventEmitter.prototype)) as InstanceType<
  typeof EventEmitter
>;

const state = Object.assign(process, { _exiting: false });
let exitCode: unknown;

function checkExitCode(code: unknown): unknown {
  if (code === undefined || code === null || host.major < 20) return code;
  return core.requireInteger(
    'code',
    typeof code === 'string' && /\d/.test(code) && !Number.isNaN(+code) ? +code : code,
  );
}
Object.defineProperty(process, 'exitCode', {
  get: () => exitCode,
  set(code) {
    exitCode = checkExitCode(code);
  },
  enumerable: true,
});

export function emitExit(code?: number, fallback = 0): void {
  if (state._exiting) return;
  state._exiting = true;
  if (code !== undefined) process.exitCode = code;
  emitter.emit('exit', process.exitCode ?? fallback);
}

function exit(code?: number | string): never {
  if (code !== undefined) process.exitCode = code;
  emitExit();
  return host.exit();
}

function hrtime(since?: [number, number]): [number, number] {
  const elapsed = BOOT_NANOSECONDS + host.now() - (since ? since[0] * 1e9 + since[1] : 0);
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}
hrtime.bigint = () => BigInt(BOOT_NANOSECONDS + host.now());

type WarningOptions = { type?: string; code?: string; detail?: string };

export function emitWarning(given: string | Error, type?: string | WarningOptions, code?: string): void {
  const options = typeof type === 'object' ? type : { type: typeof type === 'string' ? type : undefined, code };
  if (typeof given !== 'string' && !(given instanceof Error)) {
    throw core.invalidType('warning', 'of type string or an instance of Error', given);
  }
  const warning = typeof given === 'string' ? new Error(given) : given;
  if (typeof given === 'string') {
    warning.name = options.type ?? 'Warning';
    for (const key of ['code', 'detail'] as const) if (options[key]) Reflect.set(warning, key, options[key]);
  }
  if (warning.name === 'DeprecationWarning' && Reflect.get(process, 'noDeprecation')) return;
  host.nextTick(function emitWarning() {
    emitter.emit('warning', warning);
  });
}

function printWarning({ name, message, code, detail }: Error & WarningOptions): void {
  host.warn(`(node:${PID}) ${code ? `[${code}] ` : ''}${name}: ${message}${detail ? `\n${detail}` : ''}`);
}

export function warnOfDelay(delay: number): void {
  const [fault, type] =
    delay > 0
      ? ['does not fit into a 32-bit signed integer', 'Overflow']
      : delay < 0
        ? ['is a negative number', 'Negative']
        : ['is not a number', 'NaN'];
  emitWarning(`${delay} ${fault}.\nTimeout duration was set to 1.`, `Timeout${type}Warning`);
}

export const warnHandledLate = (id: number) =>
  emitWarning(`Promise rejection was handled asynchronously (rejection id: ${id})`, 'PromiseRejectionHandledWarning');

let warnedOfFuture = false;

/** Node 10's answer to an unhandled rejection. */
export function warnUnhandled(reason: unknown, id: number): void {
  const type = 'UnhandledPromiseRejectionWarning';
  emitWarning(reason instanceof Error ? String(reason) : core.quietString(reason), type);
  emitWarning(
    'Unhandled promise rejection. This error originated either by throwing inside of an async function without a ' +
      `catch block, or by rejecting a promise which was not handled with .catch(). (rejection id: ${id})`,
    type,
  );
  if (warnedOfFuture) return;
  warnedOfFuture = true;
  emitWarning(
    'Unhandled promise rejections are deprecated. In the future, promise rejections that are not handled will ' +
      'terminate the Node.js process with a non-zero exit code.',
    'DeprecationWarning',
    'DEP0018',
  );
}

EventEmitter.call(emitter);
Object.assign(process, {
  title: 'node',
  version: `v${version.number}`,
  versions: { node: version.number, uv: version.libuv },
  arch: 'x64',
  platform: 'linux',
  release: { name: 'node' },
  env: new Proxy({}, { set: (variables, name, value) => Reflect.set(variables, name, String(value)) }),
  argv: ['/usr/bin/node', host.main.path],
  argv0: 'node',
  execArgv: [],
  execPath: '/usr/bin/node',
  pid: PID,
  ppid: 1,
  stdout: new Output(1),
  stderr: new Output(2),
  cwd: () => '/app',
  uptime: () => host.now() / 1e9,
  getBuiltinModule: (name: string) => core.builtIn(name),
  exit,
  hrtime,
  emitWarning,
});
core.fit('process', process);
Object.defineProperty(process, Symbol.toStringTag, { value: 'process' });
emitter.on('warning', printWarning);
emitter.on('newListener', (event) => {
  if (event === 'multipleResolves' && host.major < 25) host.unsupported("process.on('multipleResolves')");
});
