import workerUrl from './worker.ts?worker&url';

type Policy = { createScriptURL(ignored: string): string };
const { trustedTypes } = globalThis as { trustedTypes?: { createPolicy(name: string, policy: Policy): Policy } };

let policy: Policy | undefined;

function createPolicy(): Policy {
  const { href, origin } = new URL(workerUrl, import.meta.url);
  // A Worker's script must come from the page's origin, but it may import one that does not.
  const importer = new Blob([`import ${JSON.stringify(href)}`], { type: 'text/javascript' });
  const address = origin === location.origin ? href : URL.createObjectURL(importer);
  const rules = { createScriptURL: () => address };
  return trustedTypes?.createPolicy('loopscope', rules) ?? rules;
}

export function spawnWorker(): Worker {
  policy ??= createPolicy();
  return new Worker(policy.createScriptURL(''), { type: 'module' });
}
