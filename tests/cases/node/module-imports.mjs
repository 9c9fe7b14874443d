// Built-in modules have a default export and named ones, and a module has no require.
import fs, { readFile } from 'node:fs';
import * as path from 'path';
import EventEmitter, { once } from 'events';
import { createRequire } from 'module';
import { fileURLToPath } from 'url';
import process from 'process';
console.log(fs.readFile === readFile, path.join('a', '..', 'b'), EventEmitter.once === once, typeof require, typeof __filename);
console.log(createRequire(import.meta.url)('fs') === fs, fs.existsSync(fileURLToPath(import.meta.url)), process === globalThis.process);
