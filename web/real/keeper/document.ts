import { bodyOpening } from '../../../guest/browser/opening.ts';
import type { Program } from '../../../wasm-bindings/index.ts';
import { ownHost } from '../../client/own-host.ts';
import { disarm, embeddable } from '../markup.ts';
import probe from '../probe/main.ts?script';
import type { Job } from '../protocol.ts';
import { type CodeKind, instrument } from './instrument.ts';

// Every string that the snippet turns into markup or code passes the probe's policy, and it can make no other.
const POLICY = "require-trusted-types-for 'script'; trusted-types default";
/** The probe keeps its own hold on these, since snippets declare `const URL` and `class Promise`. */
const BUILT_INS = `Array,DOMException,Element,Error,Event,Function,Headers,JSON,KeyboardEvent,Map,Math,MouseEvent,Number,
  Object,ProgressEvent,Promise,Reflect,Request,Set,String,Text,TypeError,URL`;
const JAVASCRIPT = /^\s*(module|(text|application)\/(x-)?(java|ecma)script.*|)\s*$/i;

/** Code in the markup that does not parse stays as it is, for the browser to report. */
function instrumentIfValid(code: string, kind: CodeKind): string {
  try {
    return instrument(code, kind);
  } catch {
    return code;
  }
}

/** From inside the head to the end of the body's content. */
function guardedMarkup(html: string): string {
  const page = new DOMParser().parseFromString(`<!doctype html><head>${bodyOpening(html)}${html}`, 'text/html');
  for (const element of page.querySelectorAll('*')) {
    for (const attribute of element.attributes) {
      if (attribute.name.startsWith('on')) attribute.value = instrumentIfValid(attribute.value, { handler: true });
    }
    const type = element.getAttribute('type') ?? '';
    if (element.localName !== 'script' || !JAVASCRIPT.test(type)) continue;
    element.textContent = embeddable(instrumentIfValid(element.textContent, { module: type === 'module' }));
  }
  return disarm(`${page.head.innerHTML}</head>${page.body.outerHTML.replace(/<\/body>$/, '')}`);
}

function scriptElement({ script, html, module }: Program): string {
  const code = `${instrument(script, { module, located: true })}\n//# sourceURL=snippet.js\n`;
  // WebKit hides the errors of an inline script with an opaque origin, even from the script. One that is fetched
  // lets tasks in before it, which matters only if another script has queued some.
  if (ownHost() === 'webkit' && !module && !/<script/i.test(html)) {
    return `<script src="data:text/javascript;charset=utf-8,${encodeURIComponent(code.toWellFormed())}"></script>`;
  }
  return `<script${module ? ' type="module"' : ''}>${embeddable(code)}</script>`;
}

/** The snippet's page. As in the simulation, its script stands at the end of the body and runs during loading. */
export function snippetDocument({ program, ...settings }: Job): string {
  return [
    `<!doctype html><html><head><meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta http-equiv="x-dns-prefetch-control" content="off"><style>html{font:12px system-ui,sans-serif}</style>',
    `<script type="application/json">${JSON.stringify(settings).replaceAll('<', '\\u003c')}</script>`,
    `<script>((${BUILT_INS})=>{${embeddable(probe)}})(${BUILT_INS})</script>${guardedMarkup(program.html)}`,
    scriptElement(program),
    '</body></html>',
  ].join('');
}
