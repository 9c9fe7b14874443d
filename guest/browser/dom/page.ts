// The page's document, and the parser that fills it from the markup.
import { PAGE_URL } from '../../web/host.ts';
import { events } from '../../web/libraries.ts';
import { host, parserLibrary, windowLibrary } from '../host.ts';
import { bodyOpening } from '../opening.ts';
import { replaceAllWith } from './changes.ts';
import { elementById } from './collections.ts';
import { extend, implementation, isNode, prototypeOf } from './domino.ts';
import { parsedScripts, typeOf } from './scripts.ts';

const { CustomEvent, Event, stateOf, tree } = events();
const { eventTypes, namedElements, page, pageLocation } = windowLibrary();

const parser = host.hasMarkup ? new (parserLibrary().HTMLParser)() : undefined;
export const pageDocument = parser?.document() ?? implementation.createHTMLDocument();

/** Each piece but the last ends with a script, whose text as written follows it. */
let pieces: { markup: string; text: string }[] = [];
let hasOwnScript = false;

export function openPage(): void {
  Object.assign(pageDocument, { _address: PAGE_URL, defaultView: globalThis });
  Reflect.deleteProperty(pageDocument, 'readyState');
  page.document = pageDocument;
  namedElements.find = (id) => elementById(pageDocument, id) ?? undefined;
  Object.setPrototypeOf(pageDocument, prototypeOf('HTMLDocument'));
}

export function startParsing(markup: string, scriptIsGiven: boolean): void {
  let start = 0;
  hasOwnScript = scriptIsGiven;
  parser?.parse(`<!doctype html><html><head>${bodyOpening(markup)}`, false);
  pieces = [...markup.matchAll(/<script\b[^>]*>(.*?)<\/script\s*>|$/gis)].map((match) => {
    const end = match.index + match[0].length;
    const piece = { markup: markup.slice(start, end), text: match[1] ?? '' };
    start = end;
    return piece;
  });
}

/** Stops where a browser's parser would, so that a script sees only the markup before it. */
export function parseToNextScript(): { text: string; isModule: boolean } | undefined {
  for (let piece = pieces.shift(); piece; piece = pieces.shift()) {
    parsedScripts.length = 0;
    parser?.parse(piece.markup, false);
    const script = parsedScripts.at(-1);
    if (!script || typeOf(script) === 'data') continue;
    const source = script.getAttribute('src');
    // A neighbouring file is taken to be the script that is given beside the markup.
    if (source !== null && (!hasOwnScript || /^(\w+:)?\/\//.test(source)))
      host.unsupported(`loading the script ${source}`);
    const isAsWritten = piece.text.replace(/\r\n?/g, '\n') === script.text;
    if (source === null) return { text: isAsWritten ? piece.text : script.text, isModule: typeOf(script) === 'module' };
  }
  parser?.parse('', true);
  return undefined;
}

tree.parentOf = (target, type) => {
  if (target === pageDocument) return type === 'load' ? null : globalThis;
  return isNode(target) ? target.parentNode : null;
};

let isReopened = false;

extend(prototypeOf('Document'), {
  get readyState() {
    return this === pageDocument ? host.readyState() : 'complete';
  },
  // domino's constructor assigns it.
  set readyState(_) {},
  get location() {
    return pageLocation();
  },
  get visibilityState() {
    return 'visible';
  },
  get referrer() {
    return '';
  },
  get domain() {
    return Reflect.get(pageLocation(), 'hostname');
  },
  /** With no date from a server, it is the present. */
  get lastModified() {
    return new Date().toISOString().replace(/(\d+)-(\d+)-(\d+)T([\d:]+).*/, '$2/$3/$1 $4');
  },
  get hidden() {
    return false;
  },
  createEvent(name: string) {
    const types: Record<string, typeof Event> = { Event, HTMLEvent: Event, CustomEvent, ...eventTypes };
    const Type = Object.entries(types).find(([key]) => key.toLowerCase() === name.toLowerCase().replace(/s$/, ''))?.[1];
    const event = new (Type ?? host.unsupported(`document.createEvent('${name}')`))('');
    stateOf(event).initialized = false;
    return event;
  },
  writeln(...parts: string[]) {
    this.write(...parts, '\n');
  },
  /** Once the page has loaded, the first write empties it. */
  write(...parts: string[]) {
    if (this.readyState !== 'loading' && !isReopened) {
      isReopened = true;
      replaceAllWith(this.body, []);
    }
    if (/<script/i.test(parts.join(''))) host.unsupported('writing a script with document.write');
    // Written from the head, it starts the body.
    if (!this.body) parser?.parse('<body>', false);
    this.body.insertAdjacentHTML('beforeend', parts.join(''));
  },
});
for (const name of ['open', 'close']) Reflect.deleteProperty(prototypeOf('Document'), name);
