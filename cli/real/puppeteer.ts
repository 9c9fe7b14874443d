import puppeteer, { type KeyInput, type LaunchOptions as PuppeteerOptions } from 'puppeteer-core';
import type { Browser, LaunchOptions } from './browser.ts';
import { callSource } from './call-source.ts';

function chromiumOptions({ confineTo }: LaunchOptions): PuppeteerOptions {
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--disable-component-update',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
  ];
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  if (!confineTo) return { browser: 'chrome', args };
  args.push(
    `--proxy-server=${confineTo}`,
    `--proxy-bypass-list=<-loopback>;${confineTo}`,
    '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  );
  return { browser: 'chrome', args, downloadBehavior: { policy: 'deny' } };
}

function firefoxOptions({ confineTo }: LaunchOptions): PuppeteerOptions {
  if (!confineTo) return { browser: 'firefox' };
  const { hostname, port } = new URL(`http://${confineTo}`);
  return {
    browser: 'firefox',
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': hostname,
      'network.proxy.http_port': Number(port),
      'network.proxy.ssl': hostname,
      'network.proxy.ssl_port': Number(port),
      'network.proxy.no_proxies_on': confineTo,
      'network.proxy.allow_hijacking_localhost': true,
      'network.proxy.failover_direct': false,
      'network.dns.disablePrefetch': true,
      'network.webtransport.enabled': false,
      'media.peerconnection.enabled': false,
    },
  };
}

export async function launchWithPuppeteer(
  name: 'chromium' | 'firefox',
  executablePath: string,
  options: LaunchOptions,
): Promise<Browser> {
  const browser = await puppeteer.launch({
    executablePath,
    timeout: 120_000,
    // Watching requests would slow them down, and change races.
    networkEnabled: false,
    defaultViewport: { width: 1000, height: 800 },
    ...(name === 'chromium' ? chromiumOptions(options) : firefoxOptions(options)),
  });
  const page = await browser.newPage();
  return {
    name,
    version: (await browser.version()).replace(/^.*\//, ''),
    open: async (url) => void (await page.goto(url, { timeout: 120_000 })),
    evaluate: (fn, ...args) => page.evaluate(callSource(fn, ...args)) as never,
    clickAt: (x, y) => page.mouse.click(x, y),
    // Puppeteer can press only the keys of a US keyboard, but types any character.
    press: (key) => ([...key].length === 1 ? page.keyboard.type(key) : page.keyboard.press(key as KeyInput)),
    setViewport: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
