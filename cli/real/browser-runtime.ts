import { setTimeout as sleep } from 'node:timers/promises';
import pTimeout from 'p-timeout';
import { bodyOpening } from '../../guest/browser/opening.ts';
import { type Listening, listen } from '../listen.ts';
import { type Browser, type BrowserName, launchBrowser } from './browser.ts';
import probeScript from './page-probe.macro.ts';
import type { Watch } from './page-probe.ts';
import { answerRoute, originalUrl } from './routes.ts';
import type { Observation, RealProgram, Runtime } from './runtime.ts';
import { aimAt, finishRun, startRun } from './stage.ts';

/** The first runs of a program are watched to the end, to learn what it prints. */
const FULL_RUNS = 2;
/** A browser that has just started is still busy. */
const SETTLE_MS = 1500;
const STALL_MS = 60_000;

/** No other origin, pop-up or download. The proxy stops what this can't, such as navigation. */
const POLICY = [
  "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:",
  "form-action 'none'",
  'sandbox allow-scripts allow-same-origin allow-forms',
].join('; ');

const HEAD = '<!doctype html><html><head><meta charset="utf-8"><link rel="icon" href="data:,">';

const inScript = (code: string) => code.replace(/<(?=\/script|!--)/gi, '\\x3C');

/** The program is an inline script at the end of the body, so it runs while the document is loading. */
function programPage({ script, html, module }: RealProgram, watch: Watch): string {
  const probe = inScript(`(() => { ${probeScript}; probe.installProbe(${JSON.stringify(watch)}) })()`);
  const tag = module ? '<script type="module">' : '<script>';
  return `${HEAD}<script>${probe}</script>${bodyOpening(html)}${html}${tag}${inScript(script)}\n</script></body></html>`;
}

function planWatch({ duration, inputs = [] }: RealProgram, earlier: Observation[]): Watch {
  const expected = {
    lines: Math.max(...earlier.map(({ lines }) => lines.length)),
    pageTexts: [...new Set(earlier.map(({ pageText }) => pageText))],
  };
  return { duration, held: inputs.length > 0, expected: earlier.length >= FULL_RUNS ? expected : undefined };
}

async function drive(browser: Browser, url: string, { inputs = [] }: RealProgram): Promise<Observation> {
  await browser.evaluate(startRun, url);
  for (const input of inputs.toSorted((a, b) => a.time - b.time)) {
    const point = await browser.evaluate(aimAt, input.target, input.time, input.type === 'key');
    if (!point) return { lines: [], pageText: '', failure: `no element matches ${input.target}` };
    await (input.type === 'click' ? browser.clickAt(point.x, point.y) : browser.press(input.key));
  }
  return browser.evaluate(finishRun, inputs.length > 0);
}

/** A real browser that can reach nothing but the program's page and routes. */
export async function openBrowserRuntime(name: BrowserName): Promise<Runtime> {
  let current: { program: RealProgram; page: string } | undefined;
  const site: Listening = await listen((request, response) => {
    const { url = '' } = request;
    // A whole URL means that we are asked as the proxy.
    if (!url.startsWith('/')) return void response.destroy();
    response.setHeader('content-security-policy', POLICY);
    const page = url === '/.stage' ? `${HEAD}<body>` : url.startsWith('/.run?') ? current?.page : undefined;
    if (page) response.setHeader('content-type', 'text/html').end(page);
    else if (current) void answerRoute(current.program, originalUrl(url, site.url), request, response);
  });
  let browser: Browser | undefined;
  const close = async () => {
    await browser?.close();
    await site.close();
  };
  try {
    const started = await launchBrowser(name, { confineTo: new URL(site.url).host });
    browser = started;
    await started.open(`${site.url}/.stage`);
    await sleep(SETTLE_MS);
    let runs = 0;
    return {
      host: name,
      version: started.version,
      run(program, earlier) {
        current = { program, page: programPage(program, planWatch(program, earlier)) };
        return pTimeout(drive(started, `/.run?${++runs}`, program), {
          milliseconds: 2 * program.duration + STALL_MS,
          message: 'the page stopped responding',
        });
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
