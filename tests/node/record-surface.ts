/**
 * Asks real Node binaries what they have, so that the model can tell "not in this version" from "not modelled".
 * Usage: tsx tests/node/record-surface.ts NODE26 NODE24 NODE22 NODE20 NODE18 NODE10 (the order of kVersions).
 */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MODULES = `assert async_hooks buffer crypto dns events fs http https module net os path perf_hooks process querystring
  readline stream string_decoder timers url util worker_threads zlib dns/promises fs/promises stream/promises timers/promises`;
const OBJECTS = `buffer.Buffer buffer.Buffer.prototype events.prototype fs.promises fs.Stats.prototype
  fs.ReadStream.prototype fs.WriteStream.prototype http.Agent.prototype http.ClientRequest.prototype
  http.IncomingMessage.prototype http.OutgoingMessage.prototype http.Server.prototype http.ServerResponse.prototype
  net.Server.prototype net.Socket.prototype perf_hooks.performance stream.Readable stream.Readable.prototype
  stream.Writable stream.Duplex util.types worker_threads.MessagePort.prototype crypto.Hash.prototype
  readline.Interface.prototype async_hooks.AsyncResource.prototype async_hooks.AsyncLocalStorage.prototype`;
const BUILT_INS = `Array Array.prototype ArrayBuffer.prototype Error JSON Map Map.prototype Math Object Promise RegExp
  RegExp.prototype Set.prototype String.prototype Symbol Uint8Array Uint8Array.prototype WeakMap.prototype
  Int8Array.prototype.__proto__`;

// The globals that exist before first use, and so have to be removed where a version lacks them.
const REMOVABLE = /^(globalThis|queueMicrotask|AggregateError|FinalizationRegistry|WeakRef)$/;

// Node 10 has to parse this.
const PROBE = `
const words = (text) => text.split(/\\s+/);
const follow = (root, path) => path.reduce((owner, key) => owner && owner[key], root);
const load = (name) => { try { return require(name); } catch (error) {} };
const STOPS = [Object.prototype, Function.prototype, require('events').prototype, require('stream').prototype,
  require('stream').Duplex.prototype, require('stream').Readable.prototype, require('stream').Writable.prototype,
  require('net').Server.prototype, require('http').OutgoingMessage.prototype, Uint8Array, Uint8Array.prototype, require('stream')];
function members(object) {
  const found = [];
  for (let owner = object; owner && (owner === object || !STOPS.includes(owner)); owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (/^(_|(constructor|prototype|length|name|arguments|caller|super_|domain)$)/.test(name)) continue;
      const { get, value } = Object.getOwnPropertyDescriptor(owner, name);
      let type = typeof value;
      if (get && !('constructor' in Object.getOwnPropertyDescriptors(owner))) try { type = typeof object[name]; } catch (error) {}
      found.push(name + ({ function: '()', object: '{}' }[type] || ''));
    }
  }
  return found;
}
const language = require('vm').runInNewContext('Object.getOwnPropertyNames(this)');
const globals = Object.getOwnPropertyNames(global).filter((name) => !language.includes(name));
const surface = { globals, builtIns: language.concat(globals).filter((name) => ${REMOVABLE}.test(name)), modules: [] };
for (const path of words(${JSON.stringify(BUILT_INS)})) {
  surface.builtIns.push(...Object.getOwnPropertyNames(follow(global, path.split('.'))).map((name) => path + '.' + name));
}
for (const name of require('module').builtinModules.concat(['node:test', 'node:sqlite', 'node:sea'])) {
  try { if (name[0] !== '_' && require.resolve(name)) surface.modules.push(name); } catch (error) {}
}
for (const subject of words(${JSON.stringify(`${MODULES} ${OBJECTS}`)})) {
  const [name, ...path] = subject.split('.');
  surface[subject] = members(follow(load(name), path));
}
require('fs').promises.open(__filename, 'r').then((handle) => {
  surface.FileHandle = members(handle).filter((name) => name !== 'getAsyncId()');
  console.log(JSON.stringify(surface));
  return handle.close();
});`;

const binaries = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'surface-'));
writeFileSync(join(folder, 'probe.js'), PROBE);
const surfaces: Record<string, string[]>[] = binaries.map((binary) =>
  JSON.parse(execFileSync(binary, ['--no-warnings', join(folder, 'probe.js')], { encoding: 'utf8', env: {} })),
);
rmSync(folder, { recursive: true });

/** A subject's names, grouped by the bits of the versions that have them. */
function group(subject: string): Record<string, string> {
  const bits = new Map<string, number>();
  surfaces.forEach((surface, index) => {
    for (const name of surface[subject] ?? []) bits.set(name, (bits.get(name) ?? 0) | (1 << index));
  });
  const groups: Record<string, string> = {};
  for (const [name, mask] of [...bits].sort()) groups[mask] = groups[mask] ? `${groups[mask]} ${name}` : name;
  return groups;
}

const table = (name: string, groups: [string, string][]) =>
  `constexpr Names ${name}[] = {\n${groups.map(([mask, names]) => `    {${mask}, " ${names} "},\n`).join('')}};\n`;
const everyVersion = String(2 ** binaries.length - 1);
const isNewer = ([mask]: [string, string]) => mask !== everyVersion && Number(mask) % 2 === 1;
writeFileSync(
  'engine/hosts/node/surface.inc',
  `// Written by tests/node/record-surface.ts from the real binaries.\n${[
    table('kGlobals', Object.entries(group('globals'))),
    table('kNewerBuiltIns', Object.entries(group('builtIns')).filter(isNewer)),
  ].join('')}`,
);
const subjects = Object.keys(surfaces[0] ?? {}).filter((subject) => subject !== 'globals' && subject !== 'builtIns');
writeFileSync(
  'guest/node/core/surface.json',
  `${JSON.stringify(Object.fromEntries(subjects.map((subject) => [subject, group(subject)])), null, 2)}\n`,
);
