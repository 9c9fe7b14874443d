import { defineMessages, numbers } from '../index.ts';
import type { HostWords, StepFacts } from '../words.ts';

const { number } = numbers('en');

const API = 'https://nodejs.org/api';
const GUIDE = 'https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick';
const links = {
  timersPhase: `${GUIDE}#timers`,
  pending: `${GUIDE}#pending-callbacks`,
  poll: `${GUIDE}#poll`,
  check: `${GUIDE}#check`,
  close: `${GUIDE}#close-callbacks`,
  race: `${GUIDE}#setimmediate-vs-settimeout`,
  libuv: 'https://docs.libuv.org/en/v1.x/design.html#the-i-o-loop',
  pool: 'https://docs.libuv.org/en/v1.x/threadpool.html',
  timeout: `${API}/timers.html#settimeoutcallback-delay-args`,
  unref: `${API}/timers.html#timeoutunref`,
  tick: `${API}/process.html#processnexttickcallback-args`,
  tickOrMicrotask: `${API}/process.html#when-to-use-queuemicrotask-vs-processnexttick`,
  uncaught: `${API}/process.html#event-uncaughtexception`,
  modules: `${API}/esm.html`,
  net: `${API}/net.html`,
  ports: `${API}/worker_threads.html#class-messageport`,
  files: `${API}/fs.html#threadpool-usage`,
  lookup: `${API}/dns.html#dnslookup`,
};

const timer = {
  tone: 'timer',
  enqueue: ({ it }: StepFacts) => `The timers phase finds that ${it} is due.`,
  cancel: ({ it }: StepFacts) => `The timer is cleared, so ${it} will not run.`,
} as const;
const job = {
  tone: 'io',
  wait: ({ detail, to }: StepFacts) => `\`${detail}\` is work for another thread, so it enters “${to}”.`,
  enqueue: ({ detail }: StepFacts) => `A thread has finished \`${detail}\`. The result waits for the poll phase.`,
  start: ({ detail }: StepFacts) => `The poll phase hands the result of \`${detail}\` back to JavaScript.`,
} as const;
const request = {
  tone: 'io',
  wait: ({ detail }: StepFacts) => `The request for \`${detail}\` is on its way. It needs no thread while it waits.`,
  enqueue: ({ detail }: StepFacts) => `The request for \`${detail}\` is answered, and poll picks that up.`,
  cancel: ({ detail }: StepFacts) => `The request for \`${detail}\` is aborted.`,
} as const;
const handle = { tone: 'io', cancel: ({ it }: StepFacts) => `${it} is closed, so poll no longer watches it.` } as const;

export const node = defineMessages<HostWords>('node', {
  link: GUIDE,
  items: {
    timeout: {
      ...timer,
      label: 'setTimeout',
      noun: '`setTimeout` callback',
      link: links.timeout,
      wait: ({ it, delay = 0 }) => `Node puts ${it} on its list of ${number(delay)} ms timers. It is in no queue yet.`,
    },
    interval: {
      ...timer,
      label: 'setInterval',
      noun: '`setInterval` callback',
      link: `${API}/timers.html#setintervalcallback-delay-args`,
      wait: ({ it, delay = 0 }) => `Node puts ${it} on its list of ${number(delay)} ms timers, for its next turn.`,
    },
    sleep: {
      ...timer,
      label: 'setTimeout',
      noun: '`timers/promises` timer',
      link: `${API}/timers.html#timers-promises-api`,
      wait: ({ it, delay = 0 }) => `Node sets ${it} for ${number(delay)} ms. It will fulfil the promise.`,
    },
    'abort-timeout': {
      ...timer,
      label: 'AbortSignal.timeout',
      noun: '`AbortSignal` timeout',
      link: `${API}/globals.html#static-method-abortsignaltimeoutdelay`,
      wait: ({ it, delay = 0 }) => `Node sets ${it} for ${number(delay)} ms. It does not keep the process alive.`,
    },
    'socket-timeout': {
      ...timer,
      label: 'socket.setTimeout',
      noun: 'socket timeout',
      link: `${links.net}#socketsettimeouttimeout-callback`,
      wait: ({ it, delay = 0 }) => `${it} will fire if the socket stays quiet for ${number(delay)} ms.`,
    },
    immediate: {
      label: 'setImmediate',
      tone: 'event',
      noun: '`setImmediate` callback',
      link: `${API}/timers.html#setimmediatecallback-args`,
      enqueue: ({ it }) => `${it} is queued for the next check phase, which follows poll.`,
    },
    recovery: {
      label: 'recovery',
      tone: 'event',
      noun: 'empty immediate',
      link: links.uncaught,
      enqueue: () => 'Node queues an empty immediate, so that whatever the exception interrupted still gets its turn.',
    },
    tick: {
      label: 'nextTick',
      tone: 'tick',
      noun: '`process.nextTick` callback',
      link: links.tick,
      enqueue: ({ it }) => `${it} joins the tick queue, which is emptied before the loop moves on.`,
      start: ({ it }) => `Node empties the tick queue before it turns to the microtasks, so ${it} runs now.`,
    },
    'library-tick': {
      label: 'nextTick',
      tone: 'tick',
      noun: 'built-in tick',
      link: links.tick,
      enqueue: () => 'One of Node’s own modules puts work off with `process.nextTick`.',
      start: () => 'A tick of one of Node’s own modules runs. Streams and sockets emit many of their events this way.',
    },
    loader: {
      label: 'loader',
      tone: 'microtask',
      noun: 'hidden job of the module loader',
      link: links.modules,
      enqueue: () => 'Node’s module loader is made of promises, and needs another microtask.',
    },
    'process-event': {
      label: 'process.emit',
      tone: 'event',
      noun: '`process` event',
      link: `${API}/process.html#process-events`,
      start: ({ detail }) => `Node emits \`${detail}\` on \`process\`.`,
    },
    fs: { ...job, label: 'fs', noun: 'file operation', link: links.files },
    crypto: { ...job, label: 'crypto', noun: '`crypto` job', link: `${API}/cli.html#uv_threadpool_sizesize` },
    zlib: { ...job, label: 'zlib', noun: '`zlib` job', link: `${API}/cli.html#uv_threadpool_sizesize` },
    dns: { ...job, label: 'dns.lookup', noun: 'name lookup', link: links.lookup },
    fetch: { ...request, label: 'fetch', noun: '`fetch` response', link: `${API}/globals.html#fetch` },
    http: { ...request, label: 'http', noun: 'HTTP response', link: `${API}/http.html#class-httpclientrequest` },
    server: {
      ...handle,
      label: 'server',
      noun: 'server',
      link: `${links.net}#class-netserver`,
      wait: ({ detail }) => `The server listens on \`${detail}\`. Poll will watch it for connections.`,
    },
    socket: {
      ...handle,
      label: 'socket',
      noun: 'socket',
      link: `${links.net}#class-netsocket`,
      wait: ({ it }) => `Poll will watch ${it}. A socket needs no thread of the pool.`,
    },
    port: {
      ...handle,
      label: 'MessagePort',
      noun: 'message port',
      link: links.ports,
      wait: ({ it }) => `Poll will watch ${it} for messages.`,
    },
    'socket-event': {
      label: 'socket',
      tone: 'io',
      noun: 'socket event',
      link: links.poll,
      enqueue: ({ detail }) => `Poll finds that a socket is ready, with the event \`${detail}\`.`,
    },
    'socket-shutdown': {
      label: 'shutdown',
      tone: 'io',
      noun: 'socket shutdown',
      link: links.pending,
      enqueue: () => 'The socket has no more to write. libuv will shut its side down in the pending phase.',
    },
    'socket-written': {
      label: 'write',
      tone: 'io',
      noun: 'follow-up to a write',
      link: links.pending,
      enqueue: () => 'The bytes leave at once, but this libuv comes back to the socket in the pending phase.',
    },
    message: {
      label: 'message',
      tone: 'event',
      noun: 'port message',
      link: links.ports,
      enqueue: () => 'A port has a message, and delivers it in the poll phase.',
    },
    close: {
      label: 'close',
      tone: 'io',
      noun: 'close callback',
      link: links.close,
      enqueue: ({ detail }) => `A \`${detail}\` handle is closing. Its callback waits for the close phase.`,
    },
  },
  places: {
    microtask: {
      label: 'Microtasks',
      about: 'Promise callbacks. All of them run once the tick queue is empty, before the loop moves on.',
      link: links.tickOrMicrotask,
    },
    tick: {
      label: 'nextTick queue',
      tone: 'tick',
      about: 'It belongs to no phase: Node empties it after a callback, ahead of the microtasks.',
      link: links.tick,
    },
    timer: {
      label: 'Due timers',
      tone: 'timer',
      about: 'Timers that this timers phase will run.',
      link: links.timersPhase,
    },
    pending: { label: 'Pending', tone: 'io', about: 'I/O callbacks that libuv has put off.', link: links.pending },
    poll: {
      label: 'I/O callbacks',
      tone: 'io',
      about: 'Finished I/O, which the poll phase delivers.',
      link: links.poll,
    },
    immediate: {
      label: 'Immediates',
      tone: 'event',
      about: 'They run in the check phase. One that is added during it waits for the next.',
      link: links.check,
    },
    close: {
      label: 'Close callbacks',
      tone: 'io',
      about: 'Closing sockets, servers and ports, which finish in the close phase.',
      link: links.close,
    },
    timers: {
      label: 'Timers',
      tone: 'timer',
      about: 'One list for each duration. Node only checks them in the timers phase.',
      link: links.timeout,
    },
    pool: {
      label: 'Thread pool',
      tone: 'io',
      about: 'Threads that do file, `crypto` and name lookup work. There are four, unless you set another size.',
      link: links.pool,
    },
    'pool-queue': { label: 'Pool backlog', tone: 'io', about: 'Jobs that wait for a free thread.', link: links.pool },
    handles: {
      label: 'Open handles',
      tone: 'io',
      about: 'Servers, sockets and ports that poll watches. They keep the process alive unless you `unref` them.',
      link: 'https://docs.libuv.org/en/v1.x/handle.html#reference-counting',
    },
    network: { label: 'Network', tone: 'io', about: 'Requests to other machines, which wait without a thread.' },
  },
  phases: {
    timers: {
      label: 'Timers',
      about: 'Timers phase: the loop reads the clock, and runs the timers that are due.',
      link: links.timersPhase,
    },
    pending: {
      label: 'Pending',
      about: 'Pending phase: I/O callbacks that were put off run now.',
      link: links.pending,
    },
    idle: {
      label: 'Idle',
      about: 'Idle and prepare phases: these are for Node itself, and run none of your code.',
      link: links.libuv,
    },
    poll: {
      label: 'Poll',
      about: 'Poll phase: the loop collects finished I/O. This is the only place where it sleeps.',
      link: links.poll,
    },
    check: { label: 'Check', about: 'Check phase: the immediates that are queued by now run.', link: links.check },
    close: { label: 'Close', about: 'Close phase: handles that were closed get their callbacks.', link: links.close },
  },
  notes: {
    'poll-timeout': {
      say: ({ text, amount, item }) =>
        ({
          timer: `Poll will block for up to ${number(amount)} ms, until ${item?.it ?? 'the next list of timers'} is due. I/O would wake it sooner.`,
          io: 'No timer is set, so poll will block until some I/O is finished.',
          'for-ever':
            'Poll will block for ever: an open handle keeps the process alive, and nothing here will wake it.',
          immediate: 'Poll will not block, because an immediate is waiting for the check phase.',
          pending: 'Poll will not block, because a pending callback is waiting.',
          closing: 'Poll will not block, because a handle is closing.',
          ready: 'Poll does not have to block, because some I/O is ready.',
          'start-up': 'Poll does not block this first time, because work left from Node’s start-up wakes it.',
        })[text] ?? 'Poll will not block, because nothing is left that keeps the loop alive.',
      blocks: ({ text, amount }) =>
        ({
          timer: `≤ ${number(amount)} ms: next timer`,
          io: 'until I/O is done',
          'for-ever': 'for ever: open handle',
          immediate: '0 ms: immediate waits',
          pending: '0 ms: callback pending',
          closing: '0 ms: handle closing',
          ready: '0 ms: I/O is ready',
          'start-up': '0 ms: start-up work',
        })[text] ?? '0 ms: nothing left',
      link: links.libuv,
    },
    'delay-is-one': {
      say: () => 'Node has no 0 ms timers: a delay that is missing, below 1 or out of range becomes 1 ms.',
      link: links.timeout,
    },
    'list-overtakes': {
      say: ({ amount }) =>
        `Node runs all that is due on its ${number(amount)} ms list, so this timer passes an earlier one on another list.`,
      link: links.timeout,
    },
    unref: {
      say: ({ item }) => `After \`unref\`, ${item?.it} only runs if something else keeps the loop alive until then.`,
      link: links.unref,
    },
    'drain-after-batch': {
      say: () => 'Node 10 finishes the whole batch before any tick or microtask. Since Node 11, they would run here.',
      link: 'https://nodejs.org/en/blog/release/v11.0.0',
    },
    'module-microtasks-first': {
      say: () => 'An ES module runs inside a microtask, so the other microtasks follow at once, ahead of the ticks.',
      link: links.tickOrMicrotask,
    },
    'module-runs-in-poll': {
      say: () => 'This version reads an ES module’s file asynchronously, so the module starts inside a poll phase.',
      link: links.modules,
    },
    'unsettled-await': {
      say: () => 'The module still waits at a top-level `await`, but nothing is left to wake it. The exit code is 13.',
      link: `${links.modules}#top-level-await`,
    },
    'exception-handled': {
      say: () => 'An `uncaughtException` listener took the error, so the process lives on.',
      link: links.uncaught,
    },
    'rejection-only-warns': {
      say: () => 'Node 10 only warns of an unhandled rejection. Since Node 15, it ends the process.',
      link: `${API}/cli.html#--unhandled-rejectionsmode`,
    },
    'unfinished-line': {
      say: () => 'The text is written with no line break, so it shows here once its line is complete.',
      link: `${API}/process.html#processstdout`,
    },
    'pool-full': {
      say: ({ amount }) =>
        `Every thread of the pool, which has ${number(amount)}, is busy. The job waits for one to finish.`,
      link: links.pool,
    },
    'file-one-job': {
      say: ({ text }) => `In this version, \`${text}\` of a small file is a single job for the pool.`,
      link: links.files,
    },
    'file-many-jobs': {
      say: ({ text }) =>
        `In this version, \`${text}\` is one job for each system call, and each needs a poll phase of its own.`,
      link: links.files,
    },
    'closes-last-first': { say: () => 'The handle that was closed last gets its callback first.', link: links.close },
    'stand-in-key': {
      say: ({ text }) =>
        `\`${text}\` takes a realistic time here, but its key is a stand-in, not the one that Node gives.`,
      link: `${API}/crypto.html`,
    },
    'stand-in-address': {
      say: ({ text }) => `No name server is asked, so \`${text}\` gets an example address.`,
      link: links.lookup,
    },
    'simulated-response': {
      say: ({ text }) => `No route matches \`${text}\`, so the answer is simulated: sample JSON, after 20 to 300 ms.`,
    },
  },
  decisions: {
    'timer-at-start': {
      say: ({ outcome, items: [item] }) =>
        outcome
          ? `${number(item?.delay ?? 1)} ms had already passed when the loop started, so ${item?.it ?? 'the timer'} was due`
          : `less than ${number(item?.delay ?? 1)} ms had passed when the loop started, so ${item?.it ?? 'the timer'} was not yet due`,
      link: links.race,
    },
    'timer-due': {
      say: ({ outcome, items: [item] }) =>
        `${item?.it ?? 'the timer'} was ${outcome ? 'already' : 'not yet'} due when the timers phase read the clock`,
      link: links.timersPhase,
    },
    'timer-first': {
      say: ({ answer, items }) =>
        `of timers that were set moments apart, ${items[answer]?.it ?? 'another'} fell due first`,
      link: links.timeout,
    },
    first: {
      say: ({ answer, items }) => `the first thing to wake poll was ${items[answer]?.it ?? 'another wait'}`,
      link: links.poll,
    },
    passed: {
      say: ({ outcome, items: [item] }) =>
        `${item?.it ?? 'the I/O'} had ${outcome ? 'already' : 'not yet'} finished when Node looked`,
      link: links.poll,
    },
    'pool-before-socket': {
      say: ({ outcome }) => `the pool’s job finished ${outcome ? 'before' : 'after'} the socket became ready`,
      link: links.poll,
    },
  },
});
