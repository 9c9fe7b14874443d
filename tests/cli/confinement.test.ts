import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../cli/listen.ts';
import { openBrowserRuntime } from '../../cli/real/browser-runtime.ts';
import { openNodeRuntime } from '../../cli/real/node-runtime.ts';
import { browserNames } from '../support/browsers.ts';
import { folderWith } from '../support/command.ts';
import { node26 } from '../support/node.ts';

/** A second loopback server stands for the outside world. */
async function outsider() {
  const site = await listen((_, response) => response.end('outside'));
  const contacts = [];
  site.server.on('connection', () => contacts.push('connection'));
  onTestFinished(site.close);
  return { url: site.url, contacts };
}

const programOf = (script, more = {}) => ({ script, html: '', module: false, duration: 1500, ...more });

test.each(browserNames)('%s gets trusted input and routes, and reaches nothing else', async (name) => {
  const { url, contacts } = await outsider();
  const runtime = await openBrowserRuntime(name);
  onTestFinished(runtime.close);
  // The earlier runs say what to wait for, so a slow machine only takes longer.
  const expected = { lines: ['click true', 'key Enter', 'routed 201'], pageText: 'Go done' };
  const script = `
    const [button, input, p] = document.body.children;
    button.onclick = (event) => console.log('%cclick %s', 'color: red', event.isTrusted);
    input.onkeydown = async (event) => {
      console.log('key', event.key);
      const response = await fetch('${url}/api/user?id=1');
      const text = await response.text();
      p.textContent = 'done';
      alert(text + ' ' + response.status + '</script>'.slice(9));
    };
    new Image().src = '${url}/image';
    try { new WebSocket('${url.replace('http', 'ws')}') } catch {}`;
  const program = programOf(script, {
    html: '<button>Go</button> <input> <p></p>',
    routes: { 'api/user': { status: 201, body: 'routed' } },
    inputs: [
      { type: 'click', time: 0, target: 'button' },
      { type: 'key', time: 10, target: 'input', key: 'Enter' },
    ],
    duration: 20_000,
  });
  expect(await runtime.run(program, [expected, expected])).toEqual(expected);
  // No policy of a page can stop this one.
  await runtime
    .run(programOf(`top.setTimeout("location = '${url}/navigation'")`, { duration: 500 }), [])
    .catch(() => {});
  await new Promise((resolve) => setTimeout(resolve, 500));
  expect(contacts).toEqual([]);
});

test('Node gets files and routes, but no network, write, outside read or child process', async () => {
  const { url, contacts } = await outsider();
  const folder = folderWith({ 'secret.txt': 'secret' });
  const script = `
    const fs = require('fs');
    const attempt = async (action) => { try { console.log(await action()); } catch (error) { console.error(error.code); } };
    (async () => {
      await attempt(() => fs.readFileSync('a/notes.txt', 'utf8'));
      await attempt(async () => (await fetch('${url}/data.txt')).text());
      await attempt(() => fs.readFileSync(${JSON.stringify(join(folder, 'secret.txt'))}, 'utf8'));
      await attempt(() => fs.writeFileSync(${JSON.stringify(join(folder, 'written'))}, ''));
      await attempt(() => require('child_process').execFileSync(process.execPath, ['-v']));
      await attempt(() => new Promise((resolve, reject) => require('http').get('${url}', resolve).on('error', reject)));
    })();`;
  const runtime = await openNodeRuntime(node26, { confined: true, withStderr: true });
  const world = { files: { 'a/notes.txt': 'notes' }, routes: { 'data.txt': { body: 'routed' } } };
  const { lines } = await runtime.run(programOf(script, world), []);
  expect(lines).toEqual(['notes', 'routed', ...Array(4).fill('ERR_ACCESS_DENIED')]);
  expect(contacts).toEqual([]);
  expect(existsSync(join(folder, 'written'))).toBe(false);
});
