// Builds, then runs doctest and vitest. With arguments, it passes them to vitest and runs nothing else.
import { dirname } from 'node:path';
import { isInstalled } from '../cli/real/browser.ts';
import { node26 } from '../tests/support/node.ts';
import { announce, fail, isOnPath, provide, run, runTool } from './toolchain.ts';

const filters = process.argv.slice(2);
const everything = filters.length === 0;

if (!isInstalled('chromium')) fail('Install Chromium (Debian: apt install chromium), or set CHROMIUM_BIN.');
if (everything && !isOnPath(process.env.CXX ?? 'c++')) fail('Install a C++20 compiler (Debian: apt install g++).');
if (!isInstalled('firefox')) announce('No tests in Firefox: it is not installed (Debian: apt install firefox-esr)');
if (!isInstalled('webkit'))
  announce('No tests in WebKitGTK: it is not installed (Debian: apt install webkit2gtk-driver xvfb)');

await import('./build.ts');
if (!process.env.NODE26_BIN) provide('Node 26, to compare the model with', dirname(dirname(node26)), 'nodejs=26');

if (everything) {
  announce("Compiling and running the engine's own tests");
  const sanitize = `-DLOOPSCOPE_SANITIZE=${process.env.LOOPSCOPE_SANITIZE ? 'ON' : 'OFF'}`;
  runTool('cmake', '-S.', '-Bbuild/native', '-GNinja', sanitize, '--log-level=WARNING');
  runTool('cmake', '--build', 'build/native');
  runTool('ctest', '--test-dir', 'build/native', '--output-on-failure');
}

announce('Testing the API, the command and the page');
run('vitest', ['run', ...filters]);
