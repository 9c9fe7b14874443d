import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from '@puppeteer/browsers';
import { Capabilities, Key, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import which from 'which';
import { type Browser, type LaunchOptions, Unavailable } from './browser.ts';
import { callSource } from './call-source.ts';

/** WebDriver's code for a `KeyboardEvent.key`. */
function keyCode(key: string): string {
  if ([...key].length === 1) return key;
  const name = key
    .replace('Backspace', 'BackSpace')
    .replace(/\B[A-Z]/g, '_$&')
    .toUpperCase();
  const code: unknown = Reflect.get(Key, name === 'ENTER' ? 'RETURN' : name);
  if (typeof code !== 'string') throw new Error(`Unknown key: "${key}"`);
  return code;
}

/** WebKitGTK has no headless mode, so it gets a virtual display of its own. */
async function startDriver(driverPath: string) {
  const xvfbRun = which.sync('xvfb-run', { nothrow: true });
  if (!xvfbRun) throw new Unavailable('xvfb-run is not on PATH; install xvfb');
  const port = await findFreePort('127.0.0.1');
  const home = mkdtempSync(join(tmpdir(), 'loopscope-webkit-'));
  const driver = launch({
    executablePath: xvfbRun,
    args: ['-a', '-s', '-screen 0 1920x1200x24', driverPath, `--port=${port}`],
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8' },
    onExit: async () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }),
  });
  return { url: `http://127.0.0.1:${port}`, stop: () => driver.close() };
}

export async function launchWebKit(driverPath: string, { confineTo }: LaunchOptions): Promise<Browser> {
  const { url, stop } = await startDriver(driverPath);
  const capabilities = new Capabilities({ timeouts: { script: 180_000 } });
  if (confineTo) {
    capabilities.set('proxy', { proxyType: 'manual', httpProxy: confineTo, sslProxy: confineTo, noProxy: [confineTo] });
  }
  try {
    await waitForServer(url, 120_000);
    const driver = WebDriver.createSession(new Executor(new HttpClient(url)), capabilities);
    const evaluate: Browser['evaluate'] = (fn, ...args) => driver.executeScript(`return ${callSource(fn, ...args)}`);
    return {
      name: 'webkit',
      version: `WebKitGTK ${(await driver.getCapabilities()).getBrowserVersion()}`,
      open: (address) => driver.get(address),
      evaluate,
      clickAt: (x, y) =>
        driver
          .actions()
          .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
          .click()
          .perform(),
      press: (key) => driver.actions().sendKeys(keyCode(key)).perform(),
      async setViewport(width, height) {
        const frame = await evaluate(() => ({ x: outerWidth - innerWidth, y: outerHeight - innerHeight }));
        await driver
          .manage()
          .window()
          .setRect({ width: width + frame.x, height: height + frame.y });
      },
      screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
      close: stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
