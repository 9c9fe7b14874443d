// What each version has.
const has = (owner, names) => console.log(names.filter((name) => name in owner).join(' '));
has(global, ['globalThis', 'queueMicrotask', 'structuredClone', 'fetch', 'AbortController', 'performance', 'WeakRef', 'Iterator', 'navigator', 'window', 'self']);
has(Promise, ['allSettled', 'any', 'withResolvers', 'try']);
has(Array.prototype, ['flat', 'at', 'findLast', 'toSorted']);
has(Object, ['fromEntries', 'hasOwn', 'groupBy']);
