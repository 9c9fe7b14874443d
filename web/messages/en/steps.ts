import { defineMessages, numbers } from '../index.ts';
import type { DecisionWords, ItemFacts, ItemWords, PhaseWords, PlaceWords, StepFacts } from '../words.ts';

const { number, plural } = numbers('en');
const ecma = (section: string) => `https://tc39.es/ecma262/#sec-${section}`;

/** What the language itself queues, on every host. */
const items: Record<string, ItemWords> = {
  script: {
    label: 'script',
    tone: 'script',
    noun: 'script',
    link: ecma('runtime-semantics-scriptevaluation'),
    start: () => 'The script starts. Nothing else can run until it has finished.',
  },
  module: {
    label: 'module',
    tone: 'script',
    noun: 'module',
    link: ecma('moduleevaluation'),
    start: () => 'The module starts. Nothing else can run until it finishes or reaches an `await`.',
  },
  // biome-ignore lint/suspicious/noThenProperty: it is no function, so this is no thenable
  then: {
    label: 'then',
    tone: 'microtask',
    noun: '`then` callback',
    link: ecma('newpromisereactionjob'),
    enqueue: ({ it }) => `Its promise has settled, so ${it} is queued as a microtask.`,
  },
  catch: {
    label: 'catch',
    tone: 'microtask',
    noun: '`catch` callback',
    link: ecma('newpromisereactionjob'),
    enqueue: ({ it }) => `Its promise is rejected, so ${it} is queued as a microtask.`,
  },
  finally: {
    label: 'finally',
    tone: 'microtask',
    noun: '`finally` callback',
    link: ecma('promise.prototype.finally'),
    enqueue: ({ it }) => `Its promise has settled, so ${it} is queued as a microtask.`,
  },
  forward: {
    label: 'resolve',
    tone: 'microtask',
    noun: 'job that settles another promise',
    link: ecma('promise-resolve-functions'),
    enqueue: () => 'The handler here is another promise’s `resolve` or `reject`. Calling it takes a microtask.',
  },
  'pass-through': {
    label: 'pass on',
    tone: 'microtask',
    noun: 'hidden pass-on job',
    link: ecma('newpromisereactionjob'),
    enqueue: () => 'This link of the chain has no handler for the outcome. Passing it on still takes a microtask.',
    start: () => 'A hidden job passes the outcome, unchanged, to the next promise in the chain.',
  },
  await: {
    label: 'await',
    tone: 'microtask',
    noun: 'rest of the function',
    link: 'https://tc39.es/ecma262/#await',
    enqueue: ({ it }) => `What it awaits has settled, so ${it} is queued as a microtask.`,
  },
  'resolve-thenable': {
    label: 'follow',
    tone: 'microtask',
    noun: 'hidden job that calls `then`',
    link: ecma('newpromiseresolvethenablejob'),
    enqueue: () => 'A promise resolved with another promise must subscribe to it. That takes a first extra microtask.',
    start: () => 'A hidden job calls `then` on the inner promise, so that the outer one can follow it.',
  },
  adopt: {
    label: 'adopt',
    tone: 'microtask',
    noun: 'hidden job that copies the outcome',
    link: ecma('promise-resolve-functions'),
    enqueue: () =>
      'The inner promise has settled. Copying its outcome to the outer one takes a second extra microtask.',
    start: () => 'A hidden job gives the outer promise the outcome of the inner one.',
  },
  combinator: {
    label: 'collect',
    tone: 'microtask',
    noun: 'hidden job that collects a result',
    link: ecma('performpromiseall'),
    enqueue: () => 'One input of `Promise.all`, `race`, `any` or `allSettled` has settled. A microtask will report it.',
    start: () => 'A hidden job reports one input’s outcome to the combined promise.',
  },
  internal: {
    label: 'internal',
    tone: 'microtask',
    noun: 'hidden promise job',
    link: ecma('promise-jobs'),
    enqueue: () => 'A built-in uses a promise of its own here, and that takes a microtask like any other.',
    start: () => 'A hidden job of a built-in takes its turn. None of your code is in it.',
  },
  microtask: {
    label: 'queueMicrotask',
    tone: 'microtask',
    noun: '`queueMicrotask` callback',
    link: 'https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing',
  },
};

const places: Record<string, PlaceWords> = {
  microtask: {
    label: 'Microtasks',
    about: 'Promise callbacks. Whenever the stack empties, all of them run before the next task.',
    link: 'https://html.spec.whatwg.org/multipage/webappapis.html#perform-a-microtask-checkpoint',
  },
};

const phases: Record<string, PhaseWords> = {
  main: { label: 'script', about: 'The loop has not started yet: the script runs first.' },
  exit: { label: 'exit', about: 'Nothing keeps the loop alive, so it stops.' },
};

const decisions: Record<string, DecisionWords> = {
  first: { say: ({ items, answer }) => `${items[answer]?.it ?? 'another wait'} was ready first` },
  passed: {
    say: ({ items, outcome }) => `${items[0]?.it ?? 'the wait'} was ${outcome ? 'already' : 'not yet'} due`,
  },
};

/** The sentence of each step, where the host has none of its own. */
export const steps = defineMessages('steps', {
  items,
  places,
  phases,
  decisions,
  unknownNoun: (kind: string) => `\`${kind}\` callback`,
  it: (noun: string, name: string, line?: number) =>
    name ? `the ${noun} \`${name}\`` : line ? `the ${noun} from line ${line}` : `the ${noun}`,
  anonymous: 'an anonymous function',
  topLevel: 'the top-level code',

  statement: (line: number) => `Line ${line} runs.`,
  call: (name: string) => `${name} is called, and goes on top of the stack.`,
  callNative: (name: string) => `The built-in ${name} is called, and goes on top of the stack.`,
  enter: (name: string) => `${name} goes on the stack.`,
  return: (name: string) => `${name} returns, and leaves the stack.`,
  returnLast: (name: string) => `${name} is done, and the stack is empty.`,
  throw: (name: string) => `An error is thrown out of ${name}, which leaves the stack.`,
  await: (name: string) => `${name} reaches \`await\` and leaves the stack. The rest of it will run in a microtask.`,
  yield: (name: string) => `${name} pauses at \`yield\`, and leaves the stack until it is asked for more.`,
  resume: (name: string) => `${name} is back on the stack, and carries on where it paused.`,
  fold: (count: number) =>
    plural(count, { one: '# more step in this loop.', other: '# more steps in this loop, folded into one.' }),

  wait: ({ it }: StepFacts) => `${it} waits outside the queues. JavaScript carries on meanwhile.`,
  enqueue: ({ it, to }: StepFacts) => `${it} joins the end of the queue “${to}”.`,
  cancel: ({ it }: StepFacts) => `${it} is cancelled, and will not run.`,
  start: ({ it, from }: StepFacts) =>
    from ? `The stack is empty, so the loop takes ${it} from “${from}”.` : `${it} starts.`,
  startMicrotask: ({ it }: StepFacts) => `Microtasks come before any task, so ${it} runs now.`,
  finish: ({ it }: ItemFacts) => `${it} has finished.`,
  phase: (label: string) => `The loop enters its ${label} phase.`,
  idle: (ms: number, item?: ItemFacts) =>
    `Nothing is ready, so the loop sleeps for ${number(ms)} ms${item ? `, until ${item.it} is due` : ''}.`,
  note: (rule: string, data: string) => `The host applies its rule \`${rule}\`${data ? `: ${data}` : ''}.`,
  decision: (topic: string, answer: number) => `the host took way ${answer + 1} at its choice \`${topic}\``,

  promiseCreated: 'A new promise is created. It is pending.',
  promiseLocked: 'The promise is resolved with another promise. It stays pending, and will follow that one.',
  promiseFulfilled: (value: string) => `The promise is fulfilled${value ? ` with \`${value}\`` : ''}.`,
  promiseRejected: (value: string) => `The promise is rejected${value ? ` with \`${value}\`` : ''}.`,
  reactionAdded: ({ it }: ItemFacts) => `${it} is attached to the promise, and is queued only once that has settled.`,
  output: (text: string) => (text ? `\`${text}\` is printed.` : 'A line is printed.'),
  paint: 'The browser paints: only now do changes to the page show.',
  end: {
    idle: 'Nothing is left to run or to wait for. The program is over.',
    exit: 'The process exits. Whatever was still waiting never runs.',
    uncaught: 'An error that nothing caught ends the program.',
    'syntax-error': 'The code has a syntax error, so none of it runs.',
    unsupported: 'The run stops here, at an API that Loopscope does not model.',
    limit: 'The run stops here, before the program has ended.',
  },
  links: {
    stack: ecma('execution-contexts'),
    await: 'https://tc39.es/ecma262/#await',
    yield: ecma('generatoryield'),
    statement: ecma('ecmascript-language-statements-and-declarations'),
    promise: ecma('promise-objects'),
    resolve: ecma('promise-resolve-functions'),
    fulfil: ecma('fulfillpromise'),
    reject: ecma('rejectpromise'),
    reaction: ecma('performpromisethen'),
    output: 'https://console.spec.whatwg.org/#printer',
    paint: 'https://html.spec.whatwg.org/multipage/webappapis.html#update-the-rendering',
  },
});
