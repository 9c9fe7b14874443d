import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { listen } from '../../cli/listen.ts';
import { browserNames, openBrowser, type TestBrowser } from '../support/browsers.ts';
import { recordings } from '../support/cases.ts';
import { serveHarness } from './site.ts';
import { navigateTo, waysOut } from './ways-out.ts';

/** Cases that never varied, and that an extra task or microtask, or an unfaithful stand-in, would change. */
const DELICATE = /click-method-defers|error-in-listener|fetch-body-already|script-elements|xhr-event-order/;

/** A server and a UDP socket on loopback that note whatever reaches them. */
async function openOutside() {
  const heard = [];
  const site = await listen((_, response) => response.end(void heard.push('request')));
  site.server.on('connection', () => heard.push('connection'));
  const socket = createSocket('udp4').on('message', () => heard.push('datagram'));
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  const close = () => {
    socket.close();
    return site.close();
  };
  return { heard, url: `${site.url}/out`, stun: `stun:127.0.0.1:${socket.address().port}`, close };
}

let harness: Awaited<ReturnType<typeof serveHarness>>;
beforeAll(async () => {
  harness = await serveHarness();
});
afterAll(() => harness.close());

describe.each(browserNames)('the real frame in %s, from another origin under a strict policy', (name) => {
  let browser: TestBrowser;
  let outside: Awaited<ReturnType<typeof openOutside>>;
  beforeAll(async () => {
    [browser, outside] = await Promise.all([openBrowser(name), openOutside()]);
    await browser.open(harness.page.url);
  });
  afterAll(() => Promise.all([browser?.close(), outside?.close()]));

  async function run(script, options = {}) {
    await browser.evaluate((...job) => void runReal(...job), script, options);
    return browser.waitFor(() => settled());
  }

  test('gives the recorded order of cases that recording could disturb', async () => {
    const cases = recordings('browser').filter((each) => each.host === name && DELICATE.test(each.name));
    expect(cases.length).toBeGreaterThanOrEqual(5);
    for (const { source, options, orders } of cases) {
      expect(orders.map(({ lines }) => lines)).toContainEqual((await run(source, options)).texts);
    }
  });

  test('names the call that printed each line, and reports errors and the page', async () => {
    const first = 'const say = console.log; say({ a: [1] }, Math.random())';
    const { lines, pageText } = await run(
      `${first}; Promise.resolve('handed').then(say);
      setTimeout(() => { document.body.append('!'); throw new RangeError('boom') }, 200)`,
      { html: '<b>page</b>' },
    );
    expect(lines.map(({ text, call }) => [text, call])).toEqual([
      ['{a: [1]} 0.25', first.length],
      ['handed', undefined],
      ['Uncaught RangeError: boom', 'error'],
    ]);
    expect(pageText).toBe('page!');
  });

  test('answers fetch and XMLHttpRequest from the routes', async () => {
    const routes = {
      gone: { status: 410, body: 'é#?', latency: 5 },
      down: { fail: true, latency: 5 },
      slow: { latency: 60_000 },
    };
    const { texts, requests } = await run(
      `const gone = await fetch('/gone');
      console.log(gone.status, gone.ok, gone.url, await gone.text());
      console.log((await (await fetch('${outside.url}/users/7')).json()).id);
      await fetch('down').catch((error) => console.log(error.name));
      await fetch('slow', { signal: AbortSignal.timeout(5) }).catch((error) => console.log(error.name));
      for (const url of ['gone', 'down', 'slow']) {
        const xhr = new XMLHttpRequest();
        xhr.open('GET', url);
        xhr.timeout = url === 'slow' ? 5 : 0;
        const { type } = await new Promise((end) => xhr.send(void (xhr.onload = xhr.onerror = xhr.ontimeout = end)));
        console.log(type, xhr.status, xhr.responseText);
      }`,
      { module: true, routes },
    );
    expect(texts).toEqual([
      '410 false https://example.com/gone é#?',
      '7',
      'TypeError',
      'TimeoutError',
      'load 410 é#?',
      'error 0 ',
      'timeout 0 ',
    ]);
    expect(requests).toBeGreaterThanOrEqual(7);
  });

  test('has storage, and works on beside declarations that shadow built-ins', async () => {
    const { texts } = await run(`const URL = '/users/3'; class Promise {}; function Event() {}
      localStorage.setItem('id', 3);
      fetch(URL).then((response) => console.log(response.status, localStorage.id))`);
    expect(texts).toEqual(['200 3']);
  });

  test('takes a real click, which drains microtasks between listeners', async () => {
    const html = '<button id="go" style="position: fixed; inset: 0; width: 100%" onclick="heard(1)">Go</button>';
    await run(
      `const heard = (n) => { console.log(n); queueMicrotask(() => console.log('microtask')) }; go.addEventListener('click', () => heard(2))`,
      { html },
    );
    await browser.click('iframe');
    const { texts, inputs } = await browser.waitFor(() => settled()?.inputs?.length && settled());
    expect(texts).toEqual(['1', 'microtask', '2', 'microtask']);
    expect(inputs).toEqual([{ type: 'click', target: '#go', time: expect.any(Number) }]);
  });

  test.each([
    ['a loop that catches everything', 'for (;;) try { while (true); } catch {}'],
    ['a chain of microtasks', 'const again = () => Promise.resolve().then(again, again); again()'],
  ])('stops %s', async (_, code) => {
    const { halt, texts } = await run(`console.log('start'); setTimeout(console.log, 0, 'never'); ${code}`, {
      patience: 50,
    });
    expect([halt, texts]).toEqual(['endless', ['start']]);
  });

  test("keeps the page's DOM, cookies and storage out of reach", async () => {
    const attempts = [
      'top.document',
      'parent.document',
      'document.cookie',
      'top.localStorage',
      'indexedDB.open("x")',
      'RTCPeerConnection',
    ];
    const { texts } = await run(
      `console.log(origin, frames.length);
      for (const attempt of ${JSON.stringify(attempts)}) try { if (eval(attempt)) console.log('reached', attempt) } catch {}`,
      { html: '<iframe></iframe>' },
    );
    expect(texts).toEqual(['null 0']);
  });

  test.each(Object.keys(waysOut('', '')))('opens no connection by %s', async (way) => {
    const { script, html } = waysOut(outside.url, outside.stun)[way];
    await run(script, { html });
    expect(outside.heard).toEqual([]);
  });

  test('sends no request when it navigates by a computed name', async () => {
    expect((await run(navigateTo(`'${outside.url}'`).script, { least: 20_000 })).halt).toBe('navigated');
    // Chromium connects before it consults the policy.
    expect(outside.heard.filter((what) => name !== 'chromium' || what !== 'connection')).toEqual([]);
  });
});
