import type { Browser } from '../../cli/real/browser.ts';

/** Each program gets a frame of its own, since engines drop fast paths in a realm that has run odd code. */
async function runInFrames(programs: string[]) {
  const outputs: string[][] = [];
  for (const text of programs) {
    const lines: string[] = [];
    const frame = document.body.appendChild(document.createElement('iframe'));
    const realm = frame.contentWindow as typeof window;
    realm.console.log = lines.push.bind(lines);
    realm.addEventListener('unhandledrejection', (event) => event.preventDefault());
    realm.document.body.append(Object.assign(realm.document.createElement('script'), { text }));
    await new Promise((resolve) => setTimeout(resolve));
    frame.remove();
    outputs.push(lines);
  }
  return outputs;
}

/** What each program prints in a real browser, up to the end of its microtasks. */
export async function printInBrowser(browser: Browser, programs: string[]): Promise<string[][]> {
  const outputs: string[][] = [];
  // A driver gives up on a script that runs for long.
  for (let at = 0; at < programs.length; at += 100) {
    await browser.open('about:blank');
    outputs.push(...(await browser.evaluate(runInFrames, programs.slice(at, at + 100))));
  }
  return outputs;
}
