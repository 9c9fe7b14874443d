/** The virtual file system: the run's `files` and the snippet itself, under /app. */
import path from 'path-browserify';
import type { SystemCode } from '../core/errors.ts';
import { host } from '../core/host.ts';
import { load } from '../core/libraries.ts';

const core = load('node-core');
const { Buffer } = load('node-buffer');

export interface Entry {
  /** Absent for a folder. */
  bytes?: Buffer;
  modified: number;
}
export interface OpenFile {
  entry: Entry;
  position: number;
  flags: string;
}

const entries = new Map<string, Entry>();
const descriptors = new Map<number, OpenFile>();
// Node holds the lower ones itself.
const FIRST_DESCRIPTOR = 17;
/** No descriptor below this one is free. */
let lowestFree = FIRST_DESCRIPTOR;

export const absolute = (name: string) => path.resolve(name);
export const peek = (name: string) => entries.get(absolute(name));

export function fail(code: SystemCode, syscall: string, name?: string, dest?: string): never {
  const quoted = [name, dest].filter((part) => part !== undefined).map((part) => ` '${part}'`);
  const details = { ...(name !== undefined && { path: name }), ...(dest !== undefined && { dest }) };
  throw core.systemError(code, syscall, (text) => `${code}: ${text}, ${syscall}${quoted.join(' ->')}`, details);
}

function requireParent(syscall: string, name: string, ...shown: string[]): void {
  let parent = path.dirname(absolute(name));
  if (entries.has(parent) && !entries.get(parent)?.bytes) return;
  while (!entries.has(parent)) parent = path.dirname(parent);
  fail(entries.get(parent)?.bytes ? 'ENOTDIR' : 'ENOENT', syscall, ...(shown.length > 0 ? shown : [name]));
}

export function find(syscall: string, name: string, dest?: string): Entry {
  const shown = dest === undefined ? [name] : [name, dest];
  requireParent(syscall, name, ...shown);
  return (name !== '' && peek(name)) || fail('ENOENT', syscall, ...shown);
}

/** Adds or replaces an entry. `shown` are the paths for an error to name, if not this one. */
export function put(syscall: string, name: string, entry: Entry, ...shown: string[]): Entry {
  requireParent(syscall, name, ...shown);
  entries.set(absolute(name), entry);
  return entry;
}

export const newEntry = (bytes?: Buffer): Entry => ({ bytes, modified: Date.now() });

/** Makes a folder and its parents, and returns the first that was missing. */
export function makeFolders(name: string): string | undefined {
  const existing = peek(name);
  if (existing) return existing.bytes ? fail('EEXIST', 'mkdir', name) : undefined;
  const first = makeFolders(path.dirname(name));
  put('mkdir', name, newEntry());
  return first ?? absolute(name);
}

/** The paths of all that is below a folder, relative to it. */
export function below(name: string): string[] {
  const prefix = path.join(absolute(name), '/');
  const inside = [...entries.keys()].filter((key) => key.startsWith(prefix) && key !== prefix);
  return inside.map((key) => key.slice(prefix.length)).sort();
}

export function remove(name: string): void {
  for (const child of below(name)) entries.delete(absolute(`${name}/${child}`));
  entries.delete(absolute(name));
}

export function open(name: string, flags: string): number {
  const creates = /[wa]/.test(flags);
  if (flags.includes('x') && peek(name)) fail('EEXIST', 'open', name);
  const entry = creates ? (peek(name) ?? put('open', name, newEntry(Buffer.alloc(0)))) : find('open', name);
  if (!entry.bytes && /[wa+]/.test(flags)) fail('EISDIR', 'open', name);
  if (flags.includes('w')) entry.bytes = Buffer.alloc(0);
  while (descriptors.has(lowestFree)) lowestFree++;
  const descriptor = lowestFree;
  descriptors.set(descriptor, { entry, position: 0, flags });
  return descriptor;
}

export const opened = (syscall: string, descriptor: number) => descriptors.get(descriptor) ?? fail('EBADF', syscall);

export function close(descriptor: number): void {
  opened('close', descriptor);
  descriptors.delete(descriptor);
  lowestFree = Math.min(lowestFree, descriptor);
}

/** Without a position, reads or writes at the descriptor's own and moves it. */
export function read(descriptor: number, length: number, position?: number): Buffer {
  if (descriptor === 0) host.unsupported('standard input');
  const file = opened('read', descriptor);
  if (!/[r+]/.test(file.flags)) fail('EBADF', 'read');
  const start = position ?? file.position;
  const bytes = (file.entry.bytes ?? fail('EISDIR', 'read')).slice(start, start + length);
  if (position === undefined) file.position += bytes.length;
  return Buffer.from(bytes);
}

export function resize(entry: Entry, length: number): Buffer {
  const { bytes = Buffer.alloc(0) } = entry;
  // Room to spare keeps many small appends linear.
  if (length > bytes.buffer.byteLength - bytes.byteOffset) {
    entry.bytes = Buffer.alloc(2 * length).slice(0, length);
    bytes.copy(entry.bytes);
  } else entry.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, length).fill(0, Math.min(length, bytes.length));
  entry.modified = Date.now();
  return entry.bytes;
}

export function write(descriptor: number, bytes: Buffer, position?: number): number {
  if (descriptor === 1 || descriptor === 2) {
    host.write(descriptor === 2, String(bytes));
    return bytes.length;
  }
  const file = opened('write', descriptor);
  if (!/[wa+]/.test(file.flags)) fail('EBADF', 'write');
  const size = file.entry.bytes?.length ?? 0;
  const start = file.flags.includes('a') ? size : (position ?? file.position);
  bytes.copy(resize(file.entry, Math.max(size, start + bytes.length)), start);
  if (position === undefined) file.position = start + bytes.length;
  return bytes.length;
}

entries.set('/', newEntry());
makeFolders('/tmp');
for (const [name, text] of Object.entries({ ...host.settings().files, [host.main.path]: host.main.source })) {
  makeFolders(path.dirname(absolute(name)));
  put('open', name, newEntry(Buffer.from(text)));
}
