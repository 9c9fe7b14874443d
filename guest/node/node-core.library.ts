/** What the host itself calls, and what the other libraries share. */
import { host } from './core/host.ts';
import { load } from './core/libraries.ts';
import { placeholder } from './core/surface.ts';
import { version } from './core/version.ts';

export * from './core/errors.ts';
export * from './core/modules.ts';
export * from './core/surface.ts';

const GLOBALS: Record<string, () => unknown> = {
  Buffer: () => load('node-buffer').Buffer,
  MessageChannel: () => load('node-ports').MessageChannel,
  MessagePort: () => load('node-ports').MessagePort,
  performance: () => load('node-util').perfHooks.performance,
  PerformanceObserver: () => load('node-util').perfHooks.PerformanceObserver,
  crypto: () => load('node-crypto').webCrypto,
  fetch: () => load('node-web').fetch,
  GLOBAL: () => globalThis,
  root: () => globalThis,
};

/** A global that this version has, and that neither the language nor a web library has defined. */
export function findGlobal(name: string): unknown {
  const isNamespace = /^[a-z]/.test(name);
  return GLOBALS[name]?.() ?? placeholder(name, isNamespace ? {} : class {});
}

export const emitWarning = (warning: string | Error, type?: string, code?: string) =>
  load('node-process').emitWarning(warning, type, code);

/** What the npm packages behind the libraries get for Node's own modules and globals. */
export const forPackages = {
  major: host.major,
  process: {
    nextTick: host.nextTick,
    emitWarning,
    cwd: () => '/app',
    env: {},
    version: `v${version.number}`,
    get stdout() {
      return host.process.stdout;
    },
    get stderr() {
      return host.process.stderr;
    },
  },
};
