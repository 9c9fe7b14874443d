import base64 from 'base-64';
import { host, isNode } from './host.ts';
import { domError, events } from './libraries.ts';
import { printAs, publish } from './surface.ts';
import { wordingOf } from './wording.ts';

// The language's URI functions do the UTF-8 work, on strings that hold one byte in each character.
const TAIL = '[\\x80-\\xbf]';
const THREE = `(?:\\xe0[\\xa0-\\xbf]|\\xed[\\x80-\\x9f]|[\\xe1-\\xec\\xee\\xef]${TAIL})`;
const FOUR = `(?:\\xf0[\\x90-\\xbf]|\\xf4[\\x80-\\x8f]|[\\xf1-\\xf3]${TAIL})`;
const WHOLE = `[\\xc2-\\xdf]${TAIL}|${THREE}${TAIL}|${FOUR}${TAIL}{2}`;
const UNFINISHED = `${FOUR}${TAIL}?|${THREE}|[\\xc2-\\xf4]`;
const SEQUENCE = new RegExp(`(${WHOLE})|${UNFINISHED}|[\\x80-\\xff]`, 'g');
const UNFINISHED_END = new RegExp(`(?:${UNFINISHED})$`);

export function bytesOf(source: ArrayBuffer | ArrayBufferView): Uint8Array {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  throw new TypeError('The input is not an ArrayBuffer or a view of one.');
}

export class TextEncoder {
  get encoding(): string {
    return 'utf-8';
  }
  encode(text = ''): Uint8Array<ArrayBuffer> {
    return Uint8Array.from(unescape(encodeURIComponent(`${text}`.toWellFormed())), (byte) => byte.charCodeAt(0));
  }
}

export class TextDecoder {
  readonly #options: { fatal?: boolean; ignoreBOM?: boolean };
  #held = '';
  #isMidStream = false;

  constructor(label = 'utf-8', options = {}) {
    if (!/^\s*utf-?8\s*$/i.test(label)) host.unsupported(`TextDecoder('${label}')`);
    this.#options = options;
  }

  get encoding(): string {
    return 'utf-8';
  }
  get fatal(): boolean {
    return Boolean(this.#options.fatal);
  }
  get ignoreBOM(): boolean {
    return Boolean(this.#options.ignoreBOM);
  }

  decode(source: ArrayBuffer | ArrayBufferView = new ArrayBuffer(0), { stream = false } = {}): string {
    const bytes = this.#held + Array.from(bytesOf(source), (byte) => String.fromCharCode(byte)).join('');
    this.#held = (stream && UNFINISHED_END.exec(bytes.slice(-3))?.[0]) || '';
    const text = bytes.slice(0, bytes.length - this.#held.length).replace(SEQUENCE, (_, whole?: string) => {
      if (!whole && this.fatal) throw new TypeError('The encoded data was not valid for encoding utf-8');
      return whole ? decodeURIComponent(escape(whole)) : '\uFFFD';
    });
    const keepsMark = this.ignoreBOM || this.#isMidStream;
    this.#isMidStream = stream && (this.#isMidStream || text !== '');
    return keepsMark ? text : text.replace(/^\uFEFF/, '');
  }
}
publish(events().surface, { TextEncoder, TextDecoder });
if (isNode) {
  printAs(TextEncoder, ({ encoding }) => ({ encoding }), '');
  printAs(TextDecoder, ({ encoding, fatal, ignoreBOM }) => ({ encoding, fatal, ignoreBOM }));
}

function convert(step: (text: string) => string, text: string, failure: 'notBase64' | 'notLatin1'): string {
  try {
    return step(text);
  } catch {
    throw domError('InvalidCharacterError', wordingOf(failure));
  }
}

export const atob = (text: string): string => convert(base64.decode, `${text}`, 'notBase64');
export const btoa = (text: string): string => convert(base64.encode, `${text}`, 'notLatin1');
