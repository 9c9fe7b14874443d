import { expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';
import { encodeLink } from '../../web/share/link.ts';
import { sentence, settled, texts, usePlayground } from '../page/support.ts';

const open = usePlayground();

/** Renames Node's family, places and phases in all that the Worker sends, so that the page has never heard of them. */
function disguiseNode() {
  const names = new Map(
    Object.entries({
      node: 'shell',
      immediate: 'inbox',
      Immediates: 'Inbox',
      timers: 'alarms',
      Timers: 'Alarms',
      check: 'serve',
      Check: 'Serve',
    }),
  );
  const rename = (value) => {
    if (Array.isArray(value)) return value.map(rename);
    if (value?.constructor !== Object) return names.get(value) ?? value;
    return Object.fromEntries(Object.entries(value).map(rename));
  };
  const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data');
  Object.defineProperty(MessageEvent.prototype, 'data', {
    get() {
      return this.target instanceof Worker ? rename(get.call(this)) : get.call(this);
    },
  });
}

test('the page draws a host that it does not know from its description', async () => {
  const source = "setTimeout(function ring() {}, 50);\nsetImmediate(function read() {});\nconsole.log('end');";
  const page = await open();
  await page.addInitScript(disguiseNode);
  await page.goto(new URL(`?again#${await encodeLink({ source, settings: { host: 'node26' } })}`, page.url()).href);
  await settled(page);
  const run = await (await createEngine()).run(source, { host: 'node26' });
  const seek = (matches) =>
    page.evaluate(
      (step) => document.querySelector('ls-playground').session.seek(step),
      run.events(0, run.steps).find(matches).step,
    );

  await seek(({ to }) => to === 'immediate');
  await sentence(page).toContain('joins the end of the queue “Inbox”');
  await expect.poll(() => page.locator('ls-queues [data-place=inbox]').innerText()).toMatch(/Inbox.*read/s);
  await expect.poll(() => page.locator('ls-waiting [data-place=alarms]').innerText()).toMatch(/Alarms.*ring/s);

  await seek(({ kind, name }) => kind === 'phase' && name === 'check');
  await texts(page, 'ls-ring li[aria-current=true] span:first-child').toEqual(['Serve']);
});
