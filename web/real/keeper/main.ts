// The keeper holds the snippet's frame. A frame may navigate only where its parent's policy allows, and ours allows
// nowhere; the two have different opaque origins, so the snippet can't reach in here either.
import { HOOK, type Job, type Report } from '../protocol.ts';
import { snippetDocument } from './document.ts';

/** Lines reach the page in batches, since in some browsers it draws them on the snippet's own thread. */
const BATCH_MS = 120;

const nextFrame = () => new Promise(requestAnimationFrame);

async function keep(job: Job, page: MessagePort) {
  const batch: Report[] = [];
  const flush = () => batch.length && page.postMessage(batch.splice(0));
  const report = (message: Report) => {
    const waiting = batch.push(message);
    if (message.type !== 'line') flush();
    else if (waiting === 1) setTimeout(flush, BATCH_MS);
  };
  report({ type: 'ready' });
  if (!('trustedTypes' in window)) return report({ type: 'halted', why: 'unconfined' });

  const frame = document.createElement('iframe');
  frame.title = "The snippet's page";
  frame.sandbox.add('allow-scripts', 'allow-forms');
  // Browsers that know this attribute refuse even the connections that they open ahead of a request.
  frame.setAttribute('connectionallowlist', '()');
  frame.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';
  try {
    frame.srcdoc = snippetDocument(job);
  } catch {
    return report({ type: 'halted', why: 'unparsed' });
  }

  const navigated = () => {
    frame.remove();
    report({ type: 'halted', why: 'navigated' });
  };
  let probe: MessagePort | undefined;
  let loaded = false;
  frame.onload = () => {
    if (loaded) return navigated();
    loaded = true;
    if (probe) report({ type: 'loaded' });
  };
  page.onmessage = ({ data }) => probe?.postMessage(data);
  addEventListener('securitypolicyviolation', navigated);
  addEventListener('message', ({ source, data, ports }) => {
    const message: Report | undefined = data?.[HOOK];
    if (source !== frame.contentWindow || !message) return;
    if (message.type !== 'started') return report(message);
    if (probe) return navigated();
    probe = ports[0];
    if (loaded) report({ type: 'loaded' });
  });

  // A frame that has just been made is not drawn yet, and would be throttled.
  await nextFrame();
  await nextFrame();
  report({ type: 'started' });
  document.body.append(frame);
}

addEventListener('message', ({ source, data, ports: [page] }) => {
  if (source === parent && page) keep(data, page);
});
