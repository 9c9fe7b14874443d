// Builds everything into dist/, unless it is newer than every source.
import { copyFileSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildEngine, GENERATED } from './engine.ts';
import { thirdPartyNotices } from './notices.ts';
import { buildPackage } from './package.ts';
import { buildSite } from './site.ts';
import { announce } from './toolchain.ts';

const SOURCES = ['cli', 'cmake', 'engine', 'examples', 'guest', 'markdown', 'scripts', 'wasm-bindings', 'web'];
/** Written last, so it also dates the last whole build. */
const NOTICES = 'dist/site/THIRD-PARTY-NOTICES.txt';

const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isFresh(): boolean {
  const built = changedAt(NOTICES);
  const paths = readdirSync('.', { withFileTypes: true }).flatMap((entry) => {
    const { name } = entry;
    if (!SOURCES.includes(name)) return entry.isFile() && !name.endsWith('.tgz') ? [name] : [];
    return [name, ...readdirSync(name, { recursive: true, encoding: 'utf8' }).map((path) => join(name, path))];
  });
  return changedAt(GENERATED) > 0 && paths.every((path) => path.startsWith(GENERATED) || changedAt(path) < built);
}

if (!isFresh()) {
  mkdirSync(GENERATED, { recursive: true });
  rmSync(NOTICES, { force: true });
  const started = Date.now() / 1000 + 0.01;
  announce('Compiling the engine to WebAssembly (a few minutes the first time)');
  const inputs = await buildEngine({ quick: false });
  announce('Bundling the API, the command and the Markdown plugins');
  inputs.push(...(await buildPackage()));
  announce('Bundling the playground and the embed');
  inputs.push(...(await buildSite()));
  copyFileSync('LICENSE', 'dist/site/LICENSE');
  writeFileSync(NOTICES, thirdPartyNotices(inputs));
  utimesSync(NOTICES, started, started);
}
