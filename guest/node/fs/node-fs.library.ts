import { type Callback, host } from '../core/host.ts';
import { load } from '../core/libraries.ts';
import {
  type Jobs,
  type Request,
  runInPool,
  runSync,
  runWithCallback,
  runWithPromise,
  takeCallback,
} from '../core/pool.ts';
import { version } from '../core/version.ts';
import * as disk from './disk.ts';
import { operations, optionsOf, pathOf, readFile } from './operations.ts';
import { Dirent, Stats } from './stats.ts';

const core = load('node-core');
type Name = keyof typeof operations;
type Api = (...values: unknown[]) => unknown;
const names = Object.keys(operations) as Name[];
const start = (name: Name, values: unknown[]): Jobs => Reflect.apply(operations[name], undefined, values);
const named = (name: string, api: Api) => Object.defineProperty(api, 'name', { value: name });
const RESULT_NAMES: Partial<Record<Name, string[]>> = {
  read: ['bytesRead', 'buffer'],
  write: ['bytesWritten', 'buffer'],
};

export const isFile = (name: string) => disk.peek(name)?.bytes !== undefined;

function requestOf(name: string, values: unknown[], callback?: unknown): Request {
  const [subject] = values;
  if (name === 'readFile' || name === 'writeFile')
    host.note(version.wholeFileJobs ? 'file-one-job' : 'file-many-jobs', 0, name);
  const shown = typeof subject === 'string' ? ` ${subject.replace(/^\/app\//, '')}` : '';
  const { signal } = name.endsWith('File')
    ? optionsOf(values[name === 'readFile' ? 1 : 2] ?? undefined)
    : { signal: undefined };
  return { kind: 'fs', detail: name + shown, callback, signal };
}

const syncApi = (name: Name): Api =>
  named(`${name}Sync`, (...values) => {
    host.settlePool();
    const result = runSync(start(name, values));
    return RESULT_NAMES[name] ? Object.values(result as object)[0] : result;
  });

function callbackApi(name: Name): Api {
  const api = named(name, (...values) => {
    const callback = name === 'close' && values.length < 2 ? () => {} : takeCallback(values, 'cb');
    const jobs = start(name, values);
    const request = requestOf(name, values, callback);
    if (!RESULT_NAMES[name]) return runWithCallback(jobs, request);
    return runInPool(jobs, request, (error, result = {}) => callback(error, ...Object.values(result as object)));
  });
  return Object.defineProperty(api, Symbol.for('nodejs.util.promisify.results'), { value: RESULT_NAMES[name] });
}

function callWithPromise(name: Name, values: unknown[]): Promise<unknown> {
  const [file, ...rest] = values;
  const given = [file instanceof FileHandle ? file.fd : file, ...rest];
  const jobs = () =>
    name === 'readFile' ? readFile(given[0], given[1], version.promisesReadToEnd) : start(name, given);
  return runWithPromise(jobs, requestOf(name, given));
}

class FileHandle {
  fd: number;

  constructor(fd: number) {
    this.fd = fd;
  }

  close(): Promise<unknown> {
    const { fd } = this;
    this.fd = -1;
    return fd === -1 ? Promise.resolve() : callWithPromise('close', [fd]);
  }

  createReadStream(options?: object) {
    return fs.createReadStream('', { ...options, fd: this.fd });
  }

  createWriteStream(options?: object) {
    return fs.createWriteStream('', { ...options, fd: this.fd });
  }

  readLines(options?: object) {
    return load('node-readline').readline.createInterface({ input: this.createReadStream(options) });
  }
}
const METHODS: Record<string, Name> = { stat: 'fstat', sync: 'fsync', datasync: 'fdatasync', truncate: 'ftruncate' };
for (const method of ['read', 'write', 'readFile', 'writeFile', 'appendFile', ...Object.keys(METHODS)]) {
  function value(this: FileHandle, ...values: unknown[]) {
    if (this.fd === -1)
      return Promise.reject(Object.assign(new Error('file closed'), { code: 'EBADF', syscall: method }));
    return callWithPromise(METHODS[method] ?? (method as Name), [this.fd, ...values]);
  }
  Object.defineProperty(FileHandle.prototype, method, { value, configurable: true });
}
core.fit('FileHandle', FileHandle.prototype);

function* openHandle(file: unknown, flags: unknown): Jobs {
  return new FileHandle(yield* operations.open(file, flags));
}

const each = (chosen: Name[], suffix: string, make: (name: Name) => Api) =>
  Object.assign({}, ...chosen.map((name) => ({ [name + suffix]: make(name) })));

const accessModes = { F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4 };
const constants = { ...accessModes, COPYFILE_EXCL: 1 };
const onPaths = names.filter((name) => !/^(f|close|read$|write$)/.test(name));
const promises = core.fit('fs.promises', {
  ...each(onPaths, '', (name) => named(name, (...values) => callWithPromise(name, values))),
  open: (file: unknown, flags?: unknown) => runWithPromise(() => openHandle(file, flags), requestOf('open', [file])),
  constants,
});

function existsSync(file: unknown): boolean {
  host.settlePool();
  try {
    return Boolean(disk.find('access', pathOf(file)));
  } catch {
    return false;
  }
}

function exists(file: unknown, callback: Callback): void {
  runInPool(operations.access(file), requestOf('exists', [file], callback), (error) => callback(!error));
}
Object.defineProperty(exists, Symbol.for('nodejs.util.promisify.custom'), {
  value: (file: unknown) => new Promise((resolve) => exists(file, resolve)),
});

const streams = () => load('node-fs-streams');

export const fs = core.fit('fs', {
  ...(each(names, '', callbackApi) as Record<Name, Api>),
  ...(each(names, 'Sync', syncApi) as Record<`${Name}Sync`, Api>),
  ...accessModes,
  exists,
  existsSync,
  promises,
  constants,
  Stats,
  Dirent,
  createReadStream: (file: unknown, options?: unknown) => new (streams().ReadStream)(file, options),
  createWriteStream: (file: unknown, options?: unknown) => new (streams().WriteStream)(file, options),
});
export { optionsOf, pathOf };
export const submit = (
  name: Name,
  values: unknown[],
  shown: string,
  done: (error: unknown, result?: unknown) => void,
) => runInPool(start(name, values), { kind: 'fs', detail: `${name} ${shown.replace(/^\/app\//, '')}` }, done);
