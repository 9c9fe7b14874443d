import { events, fetching } from '../../web/libraries.ts';
import { host } from '../host.ts';
import { around, extend, isRooted, isTag, prototypeOf } from './domino.ts';

/** Scripts that the snippet has made and that have not run. Those from `innerHTML` are never among them. */
const runnable = new WeakSet<Node>();
const inserted: HTMLScriptElement[] = [];

/** The scripts that entered the document without `createElement`, for the parser to take. */
export const parsedScripts: HTMLScriptElement[] = [];

for (const method of ['createElement', 'createElementNS']) {
  around(prototypeOf('Document'), method, (_, original, ...names: unknown[]) => {
    const element = original(...names);
    if (isTag(element, 'script')) runnable.add(element);
    return element;
  });
}

const { clone } = prototypeOf('Element') as unknown as { clone(): Node };
extend(prototypeOf('HTMLScriptElement'), {
  // domino calls this on an element that has entered a document.
  _roothook() {
    (runnable.has(this) ? inserted : parsedScripts).push(this);
  },
  clone() {
    const copy = clone.call(this);
    // One in a template has never been started either.
    if (runnable.has(this) || !this.ownerDocument.defaultView) runnable.add(copy);
    else runnable.delete(copy);
    return copy;
  },
});

export function typeOf(script: HTMLScriptElement): 'classic' | 'module' | 'data' {
  const type = script.type.trim().toLowerCase();
  if (type === 'module') return 'module';
  return /^((text|application)\/(x-)?(java|ecma)script)?$/.test(type) && !script.noModule ? 'classic' : 'data';
}

function fetchScript(script: HTMLScriptElement): void {
  const answer = fetching().answerFor(script.src, 'GET', null);
  // Sample JSON would be no stand-in for a script.
  if (answer.route === undefined) host.unsupported(`loading the script ${script.getAttribute('src')} without a route`);
  host.request('script-load', script.src, answer.latency, false, () => {
    const loaded = !answer.fail && answer.status < 300;
    if (loaded) host.runInsertedScript(answer.body);
    events().fire(script, loaded ? 'load' : 'error');
  });
}

/** https://html.spec.whatwg.org/multipage/scripting.html#prepare-the-script-element */
export function runInsertedScripts(): void {
  for (const script of inserted.splice(0)) {
    if (!isRooted(script) || typeOf(script) === 'data' || !runnable.delete(script)) continue;
    if (typeOf(script) === 'module') host.unsupported('inserting a module script');
    if (script.hasAttribute('src')) fetchScript(script);
    else if (script.text) host.runInsertedScript(script.text);
    else host.unsupported('inserting an empty script');
  }
}
