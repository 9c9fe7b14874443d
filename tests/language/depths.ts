/** Programs that go too deep. */

const mapValues = (table: Record<string, string>, change: (value: string) => string) =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [name, change(value)]));

/** It prints the error that it caught, and how often `dive` had called itself. */
const recursing = (call: string) => `let depth = 0;
  let caught;
  const report = (error) => { caught ??= error; };
  addEventListener('error', ({ error }) => { caught ??= error; });
  addEventListener('unhandledrejection', (event) => event.preventDefault());
  setTimeout(() => console.log(caught?.name, depth));
  function dive() { depth++; ${call} }
  try { dive(); } catch (error) { report(error); }`;

export const RECURSIONS = mapValues(
  {
    'a plain call': 'dive();',
    'a constructor': 'new dive();',
    'call and apply': 'depth % 2 ? dive.call(null) : dive.apply(null, arguments);',
    'a bound function': 'dive.bind(null)();',
    'spread arguments': 'dive(...[]);',
    'an async function': '(async () => dive())().catch(report);',
    'an awaited call': 'const again = async () => { depth++; await again(); }; again().catch(report);',
    'a callback': '[1][["forEach", "map", "filter", "some", "every"][depth % 5]](dive);',
    'a setter': '({ set a(value) { depth++; this.a = value; } }).a = 1;',
    'a getter': '({ get a() { depth++; return this.a; } }).a;',
    'a reducer': '[1].reduce(dive, 0);',
    'a comparison': '[2, 1].sort(dive);',
    'a proxy': 'new Proxy({}, { get: dive }).a;',
    toString: 'String({ toString: dive });',
    toJSON: 'JSON.stringify({ toJSON: dive });',
    'a reviver': 'JSON.parse("1", dive);',
    'a replacer of a regular expression': '"a".replace(/a/, dive);',
    'a generator': '[...(function* () { dive(); })()];',
    'an executor': 'new Promise(dive).catch(report);',
    eval: 'eval("dive()");',
  },
  recursing,
);

/** Each prints 2000, as real engines do. */
export const FINITE = mapValues(
  {
    generators: '(function* count(n) { yield n && 1 + count(n - 1).next().value; })(2000).next().value',
    reduce: '(function count(n) { return n && [1].reduce((sum, one) => sum + one + count(n - 1), 0); })(2000)',
    'a proxy': 'new Proxy({}, { get: (_, n, self) => +n && 1 + self[n - 1] })[2000]',
    'a replacer': '(function grow(n) { return n ? "a".replace(/a/, (a) => a + grow(n - 1)) : ""; })(2000).length',
    JSON: 'JSON.stringify(JSON.parse("[".repeat(2000) + "]".repeat(2000))).length / 2',
  },
  (count) => `setTimeout(() => console.log(${count}));`,
);

const DEEP = 100_000;
const nest = (open: string, middle: string, close: string) => open.repeat(DEEP / 10) + middle + close.repeat(DEEP / 10);

/** Each prints the error that it caught. */
export const NESTED_DATA = mapValues(
  {
    'JSON.stringify': 'JSON.stringify(list)',
    'JSON.parse': `JSON.parse('['.repeat(${DEEP}) + ']'.repeat(${DEEP}))`,
    flat: 'list.flat(Infinity)',
    join: 'String(list)',
    structuredClone: 'structuredClone(list)',
    'a regular expression': `new RegExp('(?:'.repeat(${DEEP}) + ')'.repeat(${DEEP}))`,
    'proxies of proxies': `let proxy = {}; for (let i = 0; i < ${DEEP}; i++) proxy = new Proxy(proxy, {}); proxy.a`,
    'bound functions': `let bound = () => {}; for (let i = 0; i < 60_000; i++) bound = Object.defineProperty(bound.bind(), 'name', { value: '' }); bound()`,
  },
  (use) => `let list = []; for (let i = 0; i < ${DEEP}; i++) list = [list];
    try { ${use}; console.log('none'); } catch (error) { console.log(error.name); }`,
);

export const NESTED_SOURCE = {
  parentheses: nest('(', '1', ')'),
  arrays: nest('[', '1', ']'),
  objects: `(${nest('{a:', '1', '}')})`,
  blocks: nest('{', '', '}'),
  calls: nest('f(', '', ')'),
  arrows: nest('a=>', '1', ''),
  functions: nest('!function(){', '', '}'),
  'unary operators': nest('!', '1', ''),
  templates: nest('`${', '1', '}`'),
  conditions: nest('if(1);else ', ';', ''),
};
