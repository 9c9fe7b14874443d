// Closes the ways out that a Content-Security-Policy leaves open. The snippet can replace any built-in, so what runs
// after it has started uses only those captured here.
import { FORBIDDEN } from '../markup.ts';
import { report } from './link.ts';

declare const trustedTypes: { createPolicy(name: string, rules: object): unknown };

const { apply } = Reflect;
const { exec } = RegExp.prototype;
const matches = (pattern: RegExp, text: string) => apply(exec, pattern, [text]) !== null;

const NAME = new RegExp(`(^|:)(${FORBIDDEN})$`, 'i');
const MARKUP = new RegExp(`<([^\\s<>/]*:)?(${FORBIDDEN})(?![\\w-])|<!ENTITY`, 'i');
/** `document.write` could finish the tag's name in its next call. */
const UNFINISHED = /<[^\s<>]*$/;
const WRITING = /^Document write/;
/** Anything else is a `javascript:` URL, whose result would replace this realm with an unguarded one. */
const SCRIPT_SINKS = /^(eval|\w*Function|Window set|(HTML|SVG)ScriptElement |Element on)/;

export function refuse(what: string): never {
  report({ type: 'refused', what });
  throw new TypeError(`Loopscope's frame does not allow ${what}`);
}

function allowedName(value: unknown): string {
  const name = `${value}`;
  return matches(NAME, name) ? refuse(`<${name}>`) : name;
}

/** Passes one argument of a method or a setter through `vet`. */
function vetArgument(owner: object, name: string, index: number, vet: (value: unknown) => unknown) {
  const descriptor = Object.getOwnPropertyDescriptor(owner, name);
  const original = descriptor?.set ?? descriptor?.value;
  function vetted(this: unknown, ...args: unknown[]) {
    if (args.length > index) args[index] = vet(args[index]);
    return apply(original, this, args);
  }
  Object.defineProperty(owner, name, descriptor?.set ? { set: vetted } : { value: vetted });
}

function remove(owner: object, names: RegExp) {
  for (const name of Object.getOwnPropertyNames(owner)) if (names.test(name)) Reflect.deleteProperty(owner, name);
}

export function confine() {
  remove(window, /^(webkit|moz)?RTC|^WebTransport|^XSLTProcessor$|^Sanitizer$/);

  trustedTypes.createPolicy('default', {
    createHTML: (html: string, _type: string, sink = '') =>
      matches(MARKUP, html) || (matches(WRITING, sink) && matches(UNFINISHED, html))
        ? refuse('<iframe>, <link>')
        : html,
    createScript(code: string, _type: string, sink = '') {
      if (matches(SCRIPT_SINKS, sink)) return code;
      report({ type: 'halted', why: 'navigated' });
      // This blocks it too, and an exception here crashes WebKit.
      return null;
    },
    createScriptURL: (url: string) => url,
  });

  // The ways to make an element that no Trusted Types policy sees.
  vetArgument(Document.prototype, 'createElement', 0, allowedName);
  vetArgument(Document.prototype, 'createElementNS', 1, allowedName);
  vetArgument(DOMImplementation.prototype, 'createDocument', 1, (name) => (name === null ? '' : allowedName(name)));
  vetArgument(CustomElementRegistry.prototype, 'define', 2, (options) => {
    const base = (options as ElementDefinitionOptions | undefined)?.extends;
    return base === undefined ? undefined : { extends: allowedName(base) };
  });
  vetArgument(XMLHttpRequest.prototype, 'responseType', 0, (value) => {
    const type = `${value}`;
    return type === 'document' ? refuse('responseType = "document"') : type;
  });
  for (const owner of [
    Document,
    Document.prototype,
    Element.prototype,
    ShadowRoot.prototype,
    CharacterData.prototype,
  ]) {
    remove(owner, /^(?!inner|outer|get|insertAdjacent)\w+HTML$|^execCommand$/);
  }
  remove(XMLHttpRequest.prototype, /^responseXML$/);

  addEventListener('securitypolicyviolation', ({ blockedURI }) => report({ type: 'refused', what: blockedURI }));
}
