/** Each file operation once, as jobs for the pool. The synchronous, callback and promise APIs are made from these. */
import path from 'path-browserify';
import { host } from '../core/host.ts';
import { load } from '../core/libraries.ts';
import { asOneJob, type Jobs } from '../core/pool.ts';
import { version } from '../core/version.ts';
import * as disk from './disk.ts';
import { Dirent, Stats } from './stats.ts';

const core = load('node-core');
const { Buffer, toBuffer, encode } = load('node-buffer');

export interface Options {
  encoding?: string | null;
  flag?: string;
  signal?: AbortSignal;
  recursive?: boolean;
  force?: boolean;
  withFileTypes?: boolean;
  throwIfNoEntry?: boolean;
}

export function optionsOf(given: unknown): Options {
  core.refuseOptions('fs', given, ['bigint', 'buffer']);
  const options: Options =
    typeof given === 'string' ? { encoding: given } : typeof given === 'object' ? { ...given } : {};
  if (options.encoding && options.encoding !== 'buffer' && !Buffer.isEncoding(options.encoding)) {
    const message = `The argument 'encoding' is invalid encoding. Received '${options.encoding}'`;
    throw core.codedError('ERR_INVALID_ARG_VALUE', message, TypeError);
  }
  return options;
}

export function pathOf(given: unknown, name = 'path'): string {
  if (typeof given === 'string' || given instanceof Uint8Array) return String(given);
  if ((given as URL | undefined)?.protocol === 'file:') return decodeURIComponent((given as URL).pathname);
  throw core.invalidType(name, 'of type string or an instance of Buffer or URL', given);
}

function flagsOf(given: unknown): string {
  if (typeof given === 'number') host.unsupported('numeric flags for opening a file');
  if (typeof given === 'string' && /^[rwaxs]{1,2}\+?$/.test(given)) return given;
  throw core.codedError('ERR_INVALID_ARG_VALUE', `The argument 'flags' is invalid. Received '${given}'`, TypeError);
}

function descriptorOf(given: unknown): number {
  if (typeof given !== 'number') throw core.invalidType('fd', 'of type number', given);
  return given;
}

/** An operation that is one system call on a path, or on a descriptor. */
const single = <Subject, Result>(
  check: (given: unknown) => Subject,
  call: (subject: Subject, options: Options, raw: unknown) => Result,
) =>
  function* (given: unknown, second?: unknown): Jobs<Result> {
    const subject = check(given);
    const options = optionsOf(typeof second === 'object' ? second : undefined);
    yield '';
    return call(subject, options, second);
  };

/** Opens and closes the file around `use`, unless it is a descriptor already. */
function* withFile<Result>(file: unknown, flag: unknown, use: (descriptor: number) => Jobs<Result>): Jobs<Result> {
  if (typeof file === 'number') return yield* use(file);
  const [name, flags] = [pathOf(file), flagsOf(flag)];
  yield 'open';
  const descriptor = disk.open(name, flags);
  try {
    return yield* use(descriptor);
  } finally {
    yield 'close';
    disk.close(descriptor);
  }
}

function* readAll(descriptor: number, encoding: Options['encoding'], toEnd: boolean): Jobs {
  yield 'fstat';
  if (descriptor === 0) host.unsupported('standard input');
  let left = disk.opened('fstat', descriptor).entry.bytes?.length ?? 0;
  const chunks: Buffer[] = [];
  for (;;) {
    yield 'read';
    const chunk = disk.read(descriptor, version.readFileChunk * (toEnd ? 2 : 1));
    chunks.push(chunk);
    left -= chunk.length;
    if (chunk.length === 0 || (left === 0 && !toEnd)) return encode(Buffer.concat(chunks), encoding);
  }
}

export function readFile(file: unknown, given: unknown, toEnd = false): Jobs {
  const { encoding, flag = 'r' } = optionsOf(given);
  const jobs = withFile(file, flag, (descriptor) => readAll(descriptor, encoding, toEnd));
  if (!version.wholeFileJobs || typeof file === 'number') return jobs;
  return (disk.peek(pathOf(file))?.bytes?.length ?? 0) > version.readFileChunk ? jobs : asOneJob(jobs);
}

const writer = (usualFlag: string) => (file: unknown, data: unknown, given?: unknown) => {
  const { encoding, flag = usualFlag } = optionsOf(given);
  const isBytes = ArrayBuffer.isView(data);
  const bytes = toBuffer(host.major === 10 && !isBytes ? String(data) : data, 'data', encoding);
  const jobs = withFile(file, flag, function* (descriptor): Jobs<void> {
    yield 'write';
    disk.write(descriptor, bytes);
  });
  return version.wholeFileJobs ? asOneJob(jobs) : jobs;
};

const statter = (syscall: string) =>
  single(pathOf, (name, { throwIfNoEntry }) =>
    throwIfNoEntry === false && !disk.peek(name) ? undefined : new Stats(disk.find(syscall, name)),
  );

function removeFolder(name: string): void {
  if (disk.find('rmdir', name).bytes) disk.fail('ENOTDIR', 'rmdir', name);
  if (disk.below(name).length > 0) disk.fail('ENOTEMPTY', 'rmdir', name);
  disk.remove(name);
}

function* removeTree(name: string): Jobs<void> {
  yield 'lstat';
  if (!disk.peek(name)?.bytes && disk.below(name).length > 0) {
    yield 'rmdir';
    yield 'scandir';
    for (const child of disk.below(name)) if (!child.includes('/')) yield* removeTree(`${name}/${child}`);
  }
  yield 'remove';
  disk.remove(name);
}

const positionOf = (given: unknown) =>
  given === null || given === undefined || given === -1 ? undefined : Number(given);
type Span = { buffer?: Buffer; offset?: number; length?: number; position?: unknown };

/** `(buffer, offset, length, position)`, in which any tail may be an object of the same names. */
function spanOf([first, second, length, position]: unknown[]): Required<Span> {
  const given: Span = ArrayBuffer.isView(first)
    ? { buffer: first, ...(typeof second === 'object' ? second : { offset: second, length, position }) }
    : Object(first);
  const { buffer = Buffer.alloc(16 * 1024) } = given;
  const offset = given.offset ?? 0;
  return { buffer, offset, length: given.length ?? buffer.byteLength - offset, position: given.position };
}

let temporaryFolders = 0;

export const operations = {
  readFile: (file: unknown, options?: unknown) => readFile(file, options),
  writeFile: writer('w'),
  appendFile: writer('a'),
  stat: statter('stat'),
  lstat: statter('lstat'),
  fstat: single(descriptorOf, (descriptor) => new Stats(disk.opened('fstat', descriptor).entry)),
  access: single(pathOf, (name) => void disk.find('access', name)),
  realpath: single(pathOf, (name) => disk.find('lstat', name) && disk.absolute(name)),
  close: single(descriptorOf, disk.close),
  fsync: single(descriptorOf, (descriptor) => void disk.opened('fsync', descriptor)),
  fdatasync: single(descriptorOf, (descriptor) => void disk.opened('fdatasync', descriptor)),
  rmdir: single(pathOf, (name, options) => {
    core.refuseOptions('fs.rmdir', options, ['recursive']);
    removeFolder(name);
  }),
  ftruncate: single(descriptorOf, (descriptor, _, length) => {
    disk.resize(disk.opened('ftruncate', descriptor).entry, Number(length ?? 0));
  }),
  truncate: (file: unknown, length?: unknown): Jobs =>
    withFile(file, 'r+', (descriptor) => operations.ftruncate(descriptor, length)),
  unlink: single(pathOf, (name) => {
    if (!disk.find('unlink', name).bytes) disk.fail('EISDIR', 'unlink', name);
    disk.remove(name);
  }),
  mkdir: single(pathOf, (name, { recursive }) => {
    if (recursive) return disk.makeFolders(name);
    return disk.peek(name) ? disk.fail('EEXIST', 'mkdir', name) : void disk.put('mkdir', name, disk.newEntry());
  }),
  mkdtemp: single(pathOf, (prefix) => {
    const name = prefix + String(++temporaryFolders).padStart(6, 'a');
    disk.put('mkdtemp', name, disk.newEntry());
    return name;
  }),
  readdir: single(pathOf, (name, { recursive, withFileTypes }) => {
    if (disk.find('scandir', name).bytes) disk.fail('ENOTDIR', 'scandir', name);
    const children = disk.below(name).filter((child) => recursive || !child.includes('/'));
    if (!withFileTypes) return children;
    const paths = children.map((child) => path.join(name, child));
    return paths.map((full) => new Dirent(disk.find('scandir', full), path.basename(full), path.dirname(full)));
  }),

  *open(file: unknown, flag?: unknown): Jobs<number> {
    const [name, flags] = [pathOf(file), flagsOf(flag ?? 'r')];
    yield '';
    return disk.open(name, flags);
  },

  *read(file: unknown, ...rest: unknown[]): Jobs<{ bytesRead: number; buffer: unknown }> {
    const [descriptor, { buffer, offset, length, position }] = [descriptorOf(file), spanOf(rest)];
    yield '';
    const bytesRead = disk.read(descriptor, length, positionOf(position)).copy(toBuffer(buffer, 'buffer'), offset);
    return { bytesRead, buffer };
  },

  *write(file: unknown, ...rest: unknown[]): Jobs<{ bytesWritten: number; buffer: unknown }> {
    const descriptor = descriptorOf(file);
    const [buffer, textPosition, encoding] = rest;
    const whole = toBuffer(buffer, 'buffer', typeof encoding === 'string' ? encoding : undefined);
    const { offset, length, position } = spanOf(typeof buffer === 'string' ? [whole, 0, null, textPosition] : rest);
    yield '';
    return { bytesWritten: disk.write(descriptor, whole.slice(offset, offset + length), positionOf(position)), buffer };
  },

  *rename(source: unknown, target: unknown): Jobs<void> {
    const [from, to] = [pathOf(source, 'oldPath'), pathOf(target, 'newPath')];
    yield '';
    const entry = disk.find('rename', from, to);
    if (disk.peek(to) === entry) return;
    if (disk.peek(to) && !disk.peek(to)?.bytes && entry.bytes) disk.fail('EISDIR', 'rename', from, to);
    const children = disk.below(from);
    disk.put('rename', to, entry, from, to);
    for (const child of children) disk.put('rename', `${to}/${child}`, disk.find('rename', `${from}/${child}`));
    disk.remove(from);
  },

  *copyFile(source: unknown, target: unknown, mode?: unknown): Jobs<void> {
    const [from, to] = [pathOf(source, 'src'), pathOf(target, 'dest')];
    yield '';
    const bytes = disk.find('copyfile', from, to).bytes ?? disk.fail('EISDIR', 'copyfile', from, to);
    if (Number(mode) & 1 && disk.peek(to)) disk.fail('EEXIST', 'copyfile', from, to);
    disk.put('copyfile', to, disk.newEntry(Buffer.from(bytes)), from, to);
  },

  *rm(file: unknown, given?: unknown): Jobs<void> {
    const [name, { force, recursive }] = [pathOf(file), optionsOf(given)];
    yield 'lstat';
    if (force && !disk.peek(name)) return;
    if (!disk.find('lstat', name).bytes && !recursive) {
      throw core.codedError('ERR_FS_EISDIR', `Path is a directory: rm returned EISDIR (is a directory) ${name}`);
    }
    yield* removeTree(name);
  },
};
