import { codedError, invalidType } from './errors.ts';
import { host } from './host.ts';
import { load } from './libraries.ts';
import { builtinModules, modulesOfOtherVersions } from './surface.ts';
import { version } from './version.ts';

export const streams = () => load(version.hasOldStreams ? 'node-stream-10' : 'node-stream').stream;
const utilities = () => load('node-util');

const MODULES: Record<string, () => unknown> = {
  assert: () => load('node-assert').assert,
  'assert/strict': () => load('node-assert').assert.strict,
  async_hooks: () => load('node-context').asyncHooks,
  buffer: () => load('node-buffer').buffer,
  console: () => console,
  crypto: () => load('node-crypto').crypto,
  dns: () => load('node-net').dns,
  'dns/promises': () => load('node-net').dns.promises,
  events: () => load('node-events').EventEmitter,
  fs: () => load('node-fs').fs,
  'fs/promises': () => load('node-fs').fs.promises,
  http: () => load('node-http').http,
  https: () => load('node-http').https,
  module: () => utilities().module,
  net: () => load('node-net').net,
  os: () => utilities().os,
  path: () => utilities().path,
  'path/posix': () => utilities().path,
  perf_hooks: () => utilities().perfHooks,
  process: () => load('node-process').process,
  querystring: () => utilities().querystring,
  readline: () => load('node-readline').readline,
  stream: streams,
  'stream/promises': () => streams().promises,
  string_decoder: () => load('node-readline').stringDecoder,
  timers: () => load('node-timers').timers,
  'timers/promises': () => load('node-timers').promises,
  url: () => utilities().url,
  util: () => utilities().util,
  'util/types': () => utilities().util.types,
  worker_threads: () => load('node-ports').workerThreads,
  zlib: () => load('node-zlib').zlib,
};

/** Milliseconds for which the first use of a large module blocks. */
const loadTimes = new Map([
  ['crypto', 3],
  ['http', 5],
  ['https', 10],
]);

/** A built-in module's exports; undefined if this version has none by that name. */
export function builtIn(specifier: string, api = `require('${specifier}')`): unknown {
  const name = host.major >= 16 ? specifier.replace(/^node:/, '') : specifier;
  if (!builtinModules.includes(name) && !builtinModules.includes(specifier)) return undefined;
  host.spend(loadTimes.get(name) ?? 0);
  loadTimes.delete(name);
  return (MODULES[name] ?? (() => host.unsupported(api)))();
}

function rejectMissing(specifier: string, api: string): never {
  // Anything else may well exist where the snippet came from.
  if (!specifier.startsWith('node:') && !modulesOfOtherVersions.includes(specifier)) host.unsupported(api);
  if (specifier.startsWith('node:') && host.major >= 16) {
    throw codedError('ERR_UNKNOWN_BUILTIN_MODULE', `No such built-in module: ${specifier}`);
  }
  throw Object.assign(new Error(`Cannot find module '${specifier}'`), { code: 'MODULE_NOT_FOUND' });
}

export const cache: Record<string, { exports: unknown }> = {};

function findFile(specifier: string, folder: string): string | undefined {
  if (!/^\.{0,2}\//.test(specifier)) return undefined;
  const path = utilities().path.resolve(folder, specifier);
  return [path, `${path}.js`, `${path}.json`, `${path}/index.js`].find(load('node-fs').isFile);
}

export function resolve(specifier: string): string {
  const file = findFile(specifier, '/app');
  return file ?? (builtIn(specifier) ? specifier : rejectMissing(specifier, `require.resolve('${specifier}')`));
}
resolve.paths = (specifier: string) =>
  builtinModules.includes(specifier) ? null : specifier[0] === '.' ? ['/app'] : ['/app/node_modules', '/node_modules'];

/** A file of the virtual file system runs like a library: the trace shows no steps inside it. */
function requireFile(path: string): unknown {
  if (path === host.main.path) host.unsupported('a file that requires the snippet');
  const loaded = cache[path];
  if (loaded) return loaded.exports;
  const text = String(load('node-fs').fs.readFileSync(path));
  const module = { exports: path.endsWith('.json') ? JSON.parse(text) : {}, filename: path };
  cache[path] = module;
  if (path.endsWith('.json')) return module.exports;
  const folder = utilities().path.dirname(path);
  const require = (specifier: unknown) => requireModule(specifier, folder);
  const body = new Function('exports', 'require', 'module', '__filename', '__dirname', text);
  body.call(module.exports, module.exports, require, module, path, folder);
  return module.exports;
}

export function requireModule(specifier: unknown, folder = '/app'): unknown {
  if (typeof specifier !== 'string') throw invalidType('id', 'of type string', specifier);
  const file = findFile(specifier, folder);
  return file ? requireFile(file) : (builtIn(specifier) ?? rejectMissing(specifier, `require('${specifier}')`));
}

export function importModule(specifier: string): unknown {
  const api = `import '${specifier}'`;
  const [protocol] = /^https?:/.exec(specifier) ?? [];
  if (protocol) {
    const schemes = host.major >= 22 || host.major === 18 ? 'file and data' : 'file, data, and node';
    const message = `Only URLs with a scheme in: ${schemes} are supported by the default ESM loader.`;
    throw codedError('ERR_UNSUPPORTED_ESM_URL_SCHEME', `${message} Received protocol '${protocol}'`);
  }
  return builtIn(specifier, api) ?? rejectMissing(specifier, api);
}
