// The document. engine/hosts/browser calls the exports that other libraries do not.
import './dom/nodes.ts';
import './dom/style.ts';
import './dom/tables.ts';
import { publish } from '../web/surface.ts';
import { HTMLCollection, NodeList } from './dom/collections.ts';
import { NodeFilter, prototypeOf } from './dom/domino.ts';
import { constructors, interfaceFor, surface } from './dom/interfaces.ts';
import { MutationObserver, MutationRecord } from './dom/mutation-observer.ts';
import { openPage, pageDocument } from './dom/page.ts';
import { paintPage } from './dom/paint.ts';
import { ResizeObserver, ResizeObserverEntry } from './dom/resize-observer.ts';
import { renderedText } from './dom/text.ts';
import { host, parserLibrary } from './host.ts';

export { parserNeeds } from './dom/domino.ts';
export { takePendingObservers } from './dom/mutation-observer.ts';
export { pageDocument, parseToNextScript, startParsing } from './dom/page.ts';
export { gatherResizes } from './dom/resize-observer.ts';
export { formEntries } from './dom/submission.ts';
export { handleInput } from './dom/user.ts';

class DOMParser {
  parseFromString(markup: string, type: string): Document {
    if (type !== 'text/html') host.unsupported(`parsing ${type}`);
    const parser = new (parserLibrary().HTMLParser)();
    parser.parse(`${markup}`, true);
    return Object.setPrototypeOf(parser.document(), prototypeOf('HTMLDocument'));
  }
}

const classes = {
  DOMParser,
  HTMLCollection,
  NodeList,
  MutationObserver,
  MutationRecord,
  ResizeObserver,
  ResizeObserverEntry,
};
publish(surface, classes);
for (const name of 'Node HTMLDocument DocumentFragment CharacterData Text Comment DOMTokenList'.split(' ')) {
  interfaceFor(name);
}
Object.assign(constructors, {
  Text: (text = '') => pageDocument.createTextNode(text),
  Comment: (text = '') => pageDocument.createComment(text),
  Document: () => pageDocument.implementation.createDocument(null, ''),
  DocumentFragment: () => pageDocument.createDocumentFragment(),
});
openPage();

const globals: Record<string, unknown> = {
  ...classes,
  document: pageDocument,
  NodeFilter,
  WebKitMutationObserver: MutationObserver,
  Image: function Image() {
    return pageDocument.createElement('img');
  },
  Option: function Option(text = '', value?: string, defaultSelected = false, selected = false) {
    const option = Object.assign(pageDocument.createElement('option'), { text, defaultSelected, selected });
    return value === undefined ? option : Object.assign(option, { value });
  },
};

export const domGlobal = (name: string): unknown => globals[name] ?? interfaceFor(name);

export const paint = (isLast: boolean): string | undefined => paintPage(pageDocument, isLast);

/** It includes hidden text, so that it never depends on style sheets, which are not modelled. */
export const pageText = (): string =>
  pageDocument.body ? renderedText(pageDocument.body, { withHidden: true }).trim() : '';
