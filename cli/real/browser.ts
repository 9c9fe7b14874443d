import which from 'which';

export const browserNames = ['chromium', 'firefox', 'webkit'] as const;
export type BrowserName = (typeof browserNames)[number];

/** One tab of a real browser with a throw-away profile. Clicks and keys are trusted input. */
export interface Browser {
  name: BrowserName;
  version: string;
  open(url: string): Promise<void>;
  /** Runs a function in the page. It can use only its arguments, which like its result travel as JSON. */
  evaluate<Args extends unknown[], Result>(fn: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>>;
  clickAt(x: number, y: number): Promise<void>;
  /** `key` is as in `KeyboardEvent.key`. */
  press(key: string): Promise<void>;
  setViewport(width: number, height: number): Promise<void>;
  /** As PNG. */
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export interface LaunchOptions {
  /** `host:port` of a server that is the only one the browser can reach: it is the proxy for every other. */
  confineTo?: string;
}

/** A runtime that is missing or unfit, as opposed to one that failed. */
export class Unavailable extends Error {}

const programs: Record<BrowserName, { variable: string; names: string[] }> = {
  chromium: {
    variable: 'CHROMIUM_BIN',
    names: [
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
  },
  firefox: {
    variable: 'FIREFOX_BIN',
    names: [
      'firefox',
      'firefox-esr',
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
  },
  webkit: { variable: 'WEBKIT_DRIVER_BIN', names: ['WebKitWebDriver'] },
};

function locate(name: BrowserName): string | undefined {
  const { variable, names } = programs[name];
  const chosen = process.env[variable];
  return (chosen ? [chosen] : names).flatMap((each) => which.sync(each, { nothrow: true }) ?? [])[0];
}

export const isInstalled = (name: BrowserName) => locate(name) !== undefined;

export function findBrowser(name: BrowserName): string {
  const path = locate(name);
  if (path) return path;
  const { variable, names } = programs[name];
  const chosen = process.env[variable];
  throw new Unavailable(
    chosen
      ? `${variable} names ${chosen}, which is not a program`
      : `${names[0]} is not on PATH; install it or set ${variable}`,
  );
}

export async function launchBrowser(name: BrowserName, options: LaunchOptions = {}): Promise<Browser> {
  const path = findBrowser(name);
  return name === 'webkit'
    ? (await import('./webdriver.ts')).launchWebKit(path, options)
    : (await import('./puppeteer.ts')).launchWithPuppeteer(name, path, options);
}
