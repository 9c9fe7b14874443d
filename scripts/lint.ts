// Checks the format, types and lints of all code, tests included.
import { execFile, execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';
import pMap from 'p-map';
import { announce, fail, isOnPath, provide, run, toolEnv } from './toolchain.ts';

/** Older versions take several times as long, as they search the standard library's headers too. */
const CLANG_TOOLS = 'build/clang-tools';

if (!isOnPath('clang-format')) fail('Install clang-format (Debian: apt install clang-format).');

const wordsOf = (command: string, ...args: string[]) =>
  execFileSync(command, args, { encoding: 'utf8', env: toolEnv }).trim().split(/\s+/);
const native = wordsOf('git', 'ls-files', '*.c', '*.cpp', '*.h');

announce('Biome, TypeScript and clang-format');
run('biome', ['ci', '--error-on-warnings']);
run('tsc', ['-p', '.']);
run('clang-format', ['--dry-run', '--Werror', ...native]);

// The build leaves the patched QuickJS and the headers that clang-tidy reads.
await import('./build.ts');
provide('clang-tidy', CLANG_TOOLS, 'clang-tools=22', 'doctest');
announce('clang-tidy');
const flags = [
  ...wordsOf('em++', '--cflags'),
  '-std=c++20',
  '-Iengine',
  '-Itests/engine',
  '-isystembuild/wasm/quickjs',
  `-idirafter${CLANG_TOOLS}/include`,
  '-DPROJECT_DIR="."',
];
await pMap(
  native.filter((file) => file.endsWith('.cpp')),
  (file) =>
    promisify(execFile)(`${CLANG_TOOLS}/bin/clang-tidy`, ['--quiet', file, '--', ...flags]).catch(
      ({ stdout, message }) => {
        console.error(stdout || message);
        process.exitCode = 1;
      },
    ),
  { concurrency: availableParallelism() },
);
