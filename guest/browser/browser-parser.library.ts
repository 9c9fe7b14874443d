// The HTML parser. It is a third of domino, and a snippet without markup seldom needs it.

export interface Parser {
  /** True while there is more to do. */
  parse(markup: string, isEnd: boolean): boolean;
  document(): Document;
  _asDocumentFragment(): DocumentFragment;
}

export const HTMLParser: new (url?: string, context?: Element) => Parser = require('@mixmark-io/domino/lib/HTMLParser');
