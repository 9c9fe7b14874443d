// Lists the globals and members that the real browsers have: `npx tsx tests/browser/record-surface.ts`.
// The guest libraries end a run as unsupported on any that they do not model.
import { writeFileSync } from 'node:fs';
import { browserNames, launchBrowser } from '../../cli/real/browser.ts';
import { serveFolder } from '../support/server.ts';

const FILES = {
  'guest/web/surface.json':
    /^(Event|CustomEvent|MessageEvent|EventTarget|Abort\w+|Headers|Request|Response|Blob|FormData|ReadableStream(DefaultReader)?|URL\w*s|URL|Text(En|De)coder)$/,
  'guest/browser/surface.json':
    /^(window|location|Performance|Navigator|Storage|Crypto|Message(Port|Channel)|XMLHttpRequest\w*|Scheduler|Task(Signal|Controller)|(UI|Mouse|Pointer|Keyboard|Input|Focus|Submit)Event)$/,
  'guest/browser/dom/surface.json':
    /^(Node|Element|Document|DocumentFragment|CharacterData|Text|DOMTokenList|HTML\w*Element|SVG(SVG)?Element|ResizeObserverEntry)$/,
};

// Text, since a function would be rewritten on its way into the page.
const LIST_MEMBERS = `(() => {
  const members = (object) => Object.entries(Object.getOwnPropertyDescriptors(object))
    .map(([name, { value }]) => (typeof value === 'function' ? name + '()' : name));
  const found = { window: members(window), location: members(location) };
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(window))) {
    if (typeof value !== 'function' || !value.prototype) continue;
    const statics = members(value).filter((member) => member.endsWith('()')).map((member) => '.' + member);
    found[name] = [...members(value.prototype).filter((member) => member !== 'constructor()'), ...statics];
  }
  return found;
})()`;

const server = await serveFolder('.', {
  pages: { '/page.html': `<script>self.name = JSON.stringify(${LIST_MEMBERS})</script>` },
});
const owners = {};
for (const name of browserNames) {
  const browser = await launchBrowser(name);
  await browser.open(new URL('/page.html', server.url).href);
  const found = JSON.parse(await browser.evaluate(() => self.name));
  await browser.close();
  for (const [owner, members] of Object.entries(found)) {
    owners[owner] ??= {};
    for (const member of members) owners[owner][member] = (owners[owner][member] ?? '') + name[0];
  }
}
await server.close();

/** Keyed by the initials of the browsers that have them. */
function grouped(members) {
  const groups = {};
  for (const member of Object.keys(members).sort())
    groups[members[member]] = `${groups[members[member]] ?? ''} ${member}`.trim();
  return groups;
}

for (const [file, pattern] of Object.entries(FILES)) {
  const names = Object.keys(owners).filter((owner) => pattern.test(owner));
  const surface = Object.fromEntries(names.sort().map((owner) => [owner, grouped(owners[owner])]));
  writeFileSync(file, `${JSON.stringify(surface, null, 2)}\n`);
}
