/** The small modules that schedule next to nothing. */
import bundledPath from 'path-browserify';
import { host } from '../core/host.ts';
import { load } from '../core/libraries.ts';

export { perfHooks } from './performance.ts';
export { querystring } from './querystring.ts';
export { util } from './util.ts';

const core = load('node-core');

export const path = core.fit(
  'path',
  Object.assign(bundledPath, {
    toNamespacedPath: (given: string) => given,
    win32: core.placeholder('path.win32') as unknown,
  }),
);

const CORES = 4;
export const os = core.fit('os', {
  EOL: '\n',
  devNull: '/dev/null',
  arch: () => 'x64',
  platform: () => 'linux',
  type: () => 'Linux',
  endianness: () => 'LE',
  hostname: () => 'localhost',
  homedir: () => '/app',
  tmpdir: () => '/tmp',
  availableParallelism: () => CORES,
  cpus: () => Array.from({ length: CORES }, () => ({ model: 'Simulated', speed: 0 })),
});

const urlClasses = {
  get URL() {
    return load('web-url').URL;
  },
  get URLSearchParams() {
    return load('web-url').URLSearchParams;
  },
};
let hasWarned = host.major < 24;
function oldUrl() {
  if (!hasWarned) {
    core.emitWarning(
      '`url.parse()` behavior is not standardized and prone to errors that have security implications. Use the ' +
        'WHATWG URL API instead. CVEs are not issued for `url.parse()` vulnerabilities.',
      'DeprecationWarning',
      'DEP0169',
    );
  }
  hasWarned = true;
  return load('node-old-url');
}

export const url = core.fit(
  'url',
  Object.assign(urlClasses, {
    parse(text: string, parsesQuery?: boolean, slashesDenoteHost?: boolean) {
      if (typeof text !== 'string') throw core.invalidType('url', 'of type string', text);
      return oldUrl().parse(text, Boolean(parsesQuery), slashesDenoteHost);
    },
    resolve: (from: string, to: string) => oldUrl().resolve(from, to),
    format(parts: URL | string, options?: object) {
      if (options) host.unsupported('the options of url.format');
      return Object(parts).searchParams ? String(parts) : load('node-old-url').format(parts);
    },
    fileURLToPath: (given: string | URL) => decodeURIComponent(String(given).replace(/^file:\/\/|[?#].*/g, '')),
    pathToFileURL: (given: string) => new urlClasses.URL(`file://${encodeURI(path.resolve(given))}`),
  }),
);

export const module = core.fit('module', {
  builtinModules: core.builtinModules,
  isBuiltin: (name: string) => [name, name.replace(/^node:/, '')].some((id) => core.builtinModules.includes(id)),
  createRequire: () =>
    Object.assign((specifier: unknown) => core.requireModule(specifier), { resolve: core.resolve, cache: core.cache }),
});
