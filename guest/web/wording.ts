import { host, isNode } from './host.ts';

/** Snippets print `error.message`, so each is worded as Chromium, Firefox, WebKit and Node word it. `#` is filled in. */
const messages = {
  aborted: [
    'signal is aborted without reason',
    'The operation was aborted. ',
    'The operation was aborted.',
    'This operation was aborted',
  ],
  timedOut: [
    'signal timed out',
    'The operation timed out.',
    'The operation timed out.',
    'The operation was aborted due to timeout',
  ],
  fetchFailed: ['Failed to fetch', 'NetworkError when attempting to fetch resource.', 'Load failed', 'fetch failed'],
  badRequestUrl: [
    "Failed to execute 'fetch' on 'Window': Failed to parse URL from #",
    'Window.fetch: # is not a valid URL.',
    'URL is not valid or contains user credentials.',
    'Failed to parse URL from #',
  ],
  badUrl: [
    "Failed to construct 'URL': Invalid URL",
    'URL constructor: # is not a valid URL.',
    '"#" cannot be parsed as a URL.',
    'Invalid URL',
  ],
  bodyUsed: [
    "Failed to execute '#' on 'Response': body stream already read",
    'Response.#: Body has already been consumed.',
    'Body is disturbed or locked',
    'Body is unusable: Body has already been read',
  ],
  notCloneable: [
    "Failed to execute 'structuredClone' on 'Window': # could not be cloned.",
    '# could not be cloned.',
    'The object can not be cloned.',
    '# could not be cloned.',
  ],
  notBase64: [
    "Failed to execute 'atob' on 'Window': The string to be decoded is not correctly encoded.",
    'String contains an invalid character',
    'The string contains invalid characters.',
    'Invalid character',
  ],
  notLatin1: [
    "Failed to execute 'btoa' on 'Window': The string to be encoded contains characters outside of the Latin1 range.",
    'String contains an invalid character',
    'The string contains invalid characters.',
    'Invalid character',
  ],
  notAFunction: [
    "Failed to execute '#' on 'Window': parameter 1 is not of type 'Function'.",
    'Window.#: Argument 1 is not an object.',
    "Argument 1 ('callback') to Window.# must be a function",
    '',
  ],
  notAListener: [
    "Failed to execute 'addEventListener' on 'EventTarget': parameter 2 is not of type 'Object'.",
    'EventTarget.addEventListener: Argument 2 is not an object.',
    "Argument 2 ('listener') to EventTarget.addEventListener must be an object",
    'The "listener" argument must be an instance of EventListener.',
  ],
  notANode: [
    "Failed to execute '#' on 'Node': parameter 1 is not of type 'Node'.",
    'Node.#: Argument 1 is not an object.',
    "Argument 1 ('node') to Node.# must be an instance of Node",
    '',
  ],
  badSelector: [
    "Failed to execute 'querySelector' on 'Document': '#' is not a valid selector.",
    "Document.querySelector: '#' is not a valid selector",
    "'#' is not a valid selector.",
    '',
  ],
} as const;

const column = isNode ? 3 : ['chromium', 'firefox', 'webkit'].indexOf(host.id);

export function wordingOf(message: keyof typeof messages, subject = ''): string {
  return (messages[message][column] ?? '').replace('#', () => subject);
}
