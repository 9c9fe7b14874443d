import { load } from '../core/libraries.ts';
import type { Entry } from './disk.ts';

const FILE_MODE = 0o100644;
const FOLDER_MODE = 0o40755;
const BLOCK = 4096;
const isFolder = Symbol('type');

class Kind {
  declare [isFolder]: boolean;

  constructor(entry: Entry) {
    Object.defineProperty(this, isFolder, { value: !entry.bytes });
  }

  isFile() {
    return !this[isFolder];
  }

  isDirectory() {
    return this[isFolder];
  }
}
for (const kind of ['SymbolicLink', 'BlockDevice', 'CharacterDevice', 'FIFO', 'Socket']) {
  Object.defineProperty(Kind.prototype, `is${kind}`, { value: () => false });
}

export class Stats extends Kind {
  constructor(entry: Entry) {
    super(entry);
    const size = entry.bytes?.length ?? BLOCK;
    const mode = entry.bytes ? FILE_MODE : FOLDER_MODE;
    Object.assign(this, { dev: 1, mode, nlink: 1, uid: 1000, gid: 1000, rdev: 0, blksize: BLOCK, ino: 1, size });
    Object.assign(this, { blocks: 8 * Math.ceil(size / BLOCK) });
    const times = ['atime', 'mtime', 'ctime', 'birthtime'];
    for (const time of times) Reflect.set(this, `${time}Ms`, entry.modified);
    for (const time of times) Reflect.set(this, time, new Date(entry.modified));
  }
}
load('node-core').fit('fs.Stats.prototype', Stats.prototype);

export class Dirent extends Kind {
  constructor(entry: Entry, name: string, parentPath: string) {
    super(entry);
    Object.assign(this, { name, parentPath });
  }
}
