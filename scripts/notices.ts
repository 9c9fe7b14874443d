import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';

interface Notice {
  title: string;
  text: string;
}

const read = (path: string) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n').trim();

function packageNotice(folder: string): Notice {
  const { name, version, license, author } = JSON.parse(read(join(folder, 'package.json')));
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice|third-?party)/i.test(entry.name))
    .map((entry) => read(join(folder, entry.name)));
  if (files.length === 0 && !license) throw new Error(`${name} is bundled, but names no licence.`);
  const credit = `By ${author?.name ?? author ?? `the authors of ${name}`}. Its package names the licence, and holds no text of it.`;
  return { title: `${name} ${version}${license ? ` (${license})` : ''}`, text: files.join('\n\n') || credit };
}

/** What the compiler links into engine.wasm. */
function nativeNotices(): Notice[] {
  const toolchainFile = /^CMAKE_TOOLCHAIN_FILE:\w+=(.*)$/m.exec(read('build/wasm/CMakeCache.txt'))?.[1] ?? '';
  const emscripten = join(dirname(realpathSync(toolchainFile)), '../../..');
  return Object.entries({
    'QuickJS 2025-04-26, patched (MIT)': 'build/wasm/quickjs/LICENSE',
    'Emscripten (MIT or NCSA)': join(emscripten, 'LICENSE'),
    'musl (MIT)': join(emscripten, 'system/lib/libc/musl/COPYRIGHT'),
    'libc++, libc++abi and compiler-rt (Apache-2.0 with LLVM exceptions)': join(
      emscripten,
      'system/lib/libcxx/LICENSE.TXT',
    ),
  }).map(([title, path]) => ({ title, text: read(path) }));
}

/** The licence of every library that one of these bundled files belongs to. */
export function thirdPartyNotices(inputs: string[]): string {
  const folders = new Set(
    inputs.flatMap(
      (path) => /node_modules\/.*/.exec(path)?.[0].match(/^(.*\/)?node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
    ),
  );
  const notices = [...nativeNotices(), ...[...folders].sort().map(packageNotice)];
  const rule = '='.repeat(80);
  return [
    'Loopscope is under the MIT licence, in LICENSE. It includes the following works, under their own terms.',
    notices.map(({ title }) => `- ${title}`).join('\n'),
    ...notices.map(({ title, text }) => `${rule}\n${title}\n${rule}\n\n${text}`),
  ]
    .join('\n\n')
    .concat('\n');
}
