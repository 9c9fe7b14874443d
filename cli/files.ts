import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { messageOf, UsageError } from './terminal.ts';

const MAX_BYTES = 64 * 2 ** 20;

export const displayName = (path: string) => (path === '-' ? 'stdin' : path);

/** For `catch`: names the file and the system's reason. */
export const cannot = (action: string) => (error: NodeJS.ErrnoException) => {
  throw new UsageError(`cannot ${action}: ${getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? messageOf(error)}`);
};

async function readBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error(`it is larger than ${MAX_BYTES / 2 ** 20} MiB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a file, or standard input for `-`. */
export async function readText(path: string): Promise<string> {
  const bytes = await readBytes(path).catch(cannot(`read ${displayName(path)}`));
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {}
  throw new UsageError(`${displayName(path)} is not UTF-8 text; save it as UTF-8`);
}

export const writeText = (path: string, text: string) => writeFile(path, text).catch(cannot(`write ${path}`));
