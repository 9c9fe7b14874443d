import { defineMessages, numbers } from '../index.ts';
import type { HostWords } from '../words.ts';

const { plural, number } = numbers('en');

const HTML = 'https://html.spec.whatwg.org/multipage';
const links = {
  loop: `${HTML}/webappapis.html#event-loop-processing-model`,
  checkpoint: `${HTML}/webappapis.html#perform-a-microtask-checkpoint`,
  cleanUp: `${HTML}/webappapis.html#clean-up-after-running-script`,
  rendering: `${HTML}/webappapis.html#update-the-rendering`,
  rejections: `${HTML}/webappapis.html#unhandled-promise-rejections`,
  input: `${HTML}/webappapis.html#user-interaction-task-source`,
  module: `${HTML}/webappapis.html#run-a-module-script`,
  timers: `${HTML}/timers-and-user-prompts.html#timer-initialisation-steps`,
  frames: `${HTML}/imagebitmap-and-animations.html#animation-frames`,
  messages: `${HTML}/web-messaging.html#posting-messages`,
  ports: `${HTML}/web-messaging.html#message-ports`,
  parsing: `${HTML}/parsing.html#the-end`,
  dispatch: 'https://dom.spec.whatwg.org/#concept-event-dispatch',
  mutations: 'https://dom.spec.whatwg.org/#notify-mutation-observers',
  abort: 'https://dom.spec.whatwg.org/#dom-abortsignal-timeout',
  fetch: 'https://fetch.spec.whatwg.org/#fetch-method',
  body: 'https://fetch.spec.whatwg.org/#body-mixin',
  xhr: 'https://xhr.spec.whatwg.org/#the-send()-method',
  idle: 'https://w3c.github.io/requestidlecallback/',
  scheduler: 'https://wicg.github.io/scheduling-apis/',
  resize: 'https://drafts.csswg.org/resize-observer/#html-event-loop',
};

export const browser = defineMessages<HostWords>('browser', {
  link: links.loop,
  items: {
    timeout: {
      label: 'setTimeout',
      tone: 'timer',
      noun: '`setTimeout` callback',
      link: links.timers,
      wait: ({ it, delay = 0 }) => `The browser holds ${it} for ${number(delay)} ms. It is in no queue yet.`,
      enqueue: ({ it, delay }) =>
        delay
          ? `The delay is over, so ${it} becomes a task and waits for its turn.`
          : `There is no delay to wait out, so ${it} becomes a task at once. It still has to wait for its turn.`,
      cancel: ({ it }) => `The timer is cleared, so ${it} will never run.`,
    },
    interval: {
      label: 'setInterval',
      tone: 'timer',
      noun: '`setInterval` callback',
      link: links.timers,
      wait: ({ it, delay = 0 }) =>
        `The browser holds ${it} until its next turn, ${number(Math.round(delay))} ms from now.`,
      enqueue: ({ it }) => `The interval is due, so ${it} becomes a task and waits for its turn.`,
      cancel: ({ it }) => `The interval is cleared, so ${it} gets no more turns.`,
    },
    'abort-timeout': { label: 'AbortSignal.timeout', tone: 'timer', noun: '`AbortSignal` timeout', link: links.abort },
    listener: {
      label: 'listener',
      tone: 'event',
      noun: 'event listener',
      link: links.dispatch,
      wait: ({ it, detail }) =>
        `The browser keeps ${it} for \`${detail}\` events. Nothing is queued until one happens.`,
      cancel: ({ it, detail }) => `${it} no longer listens for \`${detail}\`.`,
    },
    click: {
      label: 'click',
      tone: 'event',
      noun: 'click',
      link: links.input,
      wait: ({ detail, delay = 0 }) => `The user will click \`${detail}\` in ${number(Math.round(delay))} ms.`,
      enqueue: ({ detail }) => `The user clicks \`${detail}\`. The click becomes a task, ahead of the other queues.`,
      start: () => 'The browser dispatches the click from an empty stack, so microtasks run after each listener.',
    },
    key: {
      label: 'key',
      tone: 'event',
      noun: 'key press',
      link: links.input,
      wait: ({ detail, delay = 0 }) => `The user will press \`${detail}\` in ${number(Math.round(delay))} ms.`,
      enqueue: ({ detail }) => `The user presses \`${detail}\`. That becomes a task, ahead of the other queues.`,
      start: () =>
        "The browser dispatches the key's events from an empty stack, so microtasks run after each listener.",
    },
    event: { label: 'event', tone: 'event', noun: 'event', link: links.dispatch },
    'dom-content-loaded': {
      label: 'DOMContentLoaded',
      tone: 'event',
      noun: '`DOMContentLoaded` event',
      link: links.parsing,
      enqueue: () => 'The markup is parsed and its scripts have run, so `DOMContentLoaded` is next.',
    },
    load: {
      label: 'load',
      tone: 'event',
      noun: '`load` event',
      link: links.parsing,
      enqueue: () => 'The page has nothing more to fetch, so `load` follows.',
    },
    unhandledrejection: {
      label: 'unhandledrejection',
      tone: 'event',
      noun: '`unhandledrejection` event',
      link: links.rejections,
      enqueue: () => 'The microtasks have run and a rejected promise still has no handler, so a task will report it.',
      cancel: () => 'The promise got a handler before its rejection was reported, so there is nothing to report.',
    },
    rejectionhandled: {
      label: 'rejectionhandled',
      tone: 'event',
      noun: '`rejectionhandled` event',
      link: links.rejections,
      enqueue: () => 'A rejection that was reported has a handler after all, so a task will say so.',
    },
    'mutation-observer': {
      label: 'MutationObserver',
      tone: 'microtask',
      noun: '`MutationObserver` delivery',
      link: links.mutations,
      enqueue: () => 'An observed node changed. One microtask will tell all observers of this and any further changes.',
    },
    'window-message': { label: 'postMessage', tone: 'event', noun: 'window message', link: links.messages },
    'port-message': {
      label: 'MessagePort',
      tone: 'event',
      noun: 'port message',
      link: links.ports,
      wait: ({ it }) => `${it} waits at its port, which hands its messages over in order once it is started.`,
    },
    fetch: {
      label: 'fetch',
      tone: 'io',
      noun: '`fetch` response',
      link: links.fetch,
      wait: ({ detail }) => `The browser requests \`${detail}\` outside the main thread, and the code goes on.`,
      enqueue: ({ detail }) => `The request for \`${detail}\` is answered. A task will settle its promise.`,
      cancel: ({ detail }) => `The request for \`${detail}\` is aborted.`,
    },
    body: {
      label: 'body',
      tone: 'io',
      noun: 'body read',
      link: links.body,
      wait: () => 'The body comes separately from the headers, and is read outside the main thread.',
      enqueue: () => 'The whole body is there. A task will hand it over.',
    },
    'fetch-abort': { label: 'abort', tone: 'io', noun: 'rejection of an aborted `fetch`', link: links.fetch },
    xhr: {
      label: 'XMLHttpRequest',
      tone: 'io',
      noun: '`XMLHttpRequest` response',
      link: links.xhr,
      wait: ({ detail }) => `The browser requests \`${detail}\` outside the main thread, and the code goes on.`,
      enqueue: ({ detail }) => `The request for \`${detail}\` has an outcome. A task will fire its events.`,
    },
    'script-load': {
      label: '<script>',
      tone: 'io',
      noun: 'loaded script',
      link: `${HTML}/scripting.html#script-processing-model`,
    },
    frame: {
      label: 'frame',
      tone: 'render',
      noun: 'frame',
      link: links.rendering,
      wait: () => 'The browser will render when the display next refreshes, which it does 60 times a second.',
      enqueue: () => 'The display is ready for a frame. Rendering has to wait for an empty stack, like any task.',
      start: () => 'The browser renders a frame: first animation callbacks, then resize observers, then the paint.',
    },
    'animation-frame': {
      label: 'requestAnimationFrame',
      tone: 'render',
      noun: '`requestAnimationFrame` callback',
      link: links.frames,
      enqueue: ({ it }) => `${it} will run at the start of the next frame.`,
    },
    'resize-observer': {
      label: 'ResizeObserver',
      tone: 'render',
      noun: '`ResizeObserver` callback',
      link: links.resize,
    },
    'idle-callback': {
      label: 'requestIdleCallback',
      tone: 'event',
      noun: '`requestIdleCallback` callback',
      link: links.idle,
      wait: ({ it }) => `${it} waits for the browser to start an idle period.`,
      enqueue: ({ it }) => `An idle period may begin, but ${it} only runs once no other task is left.`,
    },
    'idle-timeout': {
      label: 'idle timeout',
      tone: 'timer',
      noun: '`requestIdleCallback` timeout',
      link: links.idle,
      enqueue: () => 'The browser was not idle in time, so the idle callback becomes an ordinary task.',
      cancel: () => 'The idle callback no longer needs its timeout.',
    },
    'post-task': {
      label: 'postTask',
      tone: 'event',
      noun: '`scheduler.postTask` callback',
      link: links.scheduler,
      enqueue: ({ it, detail }) => `${it} becomes a task with the priority \`${detail}\`.`,
    },
    yield: {
      label: 'yield',
      tone: 'event',
      noun: '`scheduler.yield` continuation',
      link: links.scheduler,
      enqueue: ({ detail }) => `The function will go on in a new task, ahead of other \`${detail}\` tasks.`,
    },
  },
  places: {
    timer: {
      label: 'Timer tasks',
      tone: 'timer',
      about: 'Timers that are due. Each runs in its own turn of the loop.',
    },
    input: {
      label: 'Input tasks',
      tone: 'event',
      about: 'Clicks and keys. They go ahead of other tasks.',
      link: links.input,
    },
    networking: {
      label: 'Network tasks',
      tone: 'io',
      about: 'Responses and bodies that have arrived, waiting for a turn.',
    },
    message: { label: 'Message tasks', tone: 'event', about: 'Posted messages. Each is delivered in its own turn.' },
    port: { label: 'Port tasks', tone: 'event', about: 'Messages that a port has handed over.', link: links.ports },
    document: { label: 'Document tasks', tone: 'event', about: "The page's own events, such as `load`." },
    scheduler: {
      label: 'Scheduler tasks',
      tone: 'event',
      about: 'Tasks with a priority: the highest runs first.',
      link: links.scheduler,
    },
    rendering: {
      label: 'Due frame',
      tone: 'render',
      about: 'A frame that the display is ready for.',
      link: links.rendering,
    },
    animation: {
      label: 'Frame callbacks',
      tone: 'render',
      about: 'They all run in the next frame, before its paint.',
      link: links.frames,
    },
    idle: { label: 'Idle callbacks', tone: 'event', about: 'They run only when no other task can.', link: links.idle },
    timers: {
      label: 'Timers',
      tone: 'timer',
      about: 'The browser counts these down. Only a due timer enters a queue.',
    },
    network: { label: 'Network', tone: 'io', about: 'Requests in flight, outside the main thread.' },
    listeners: {
      label: 'Listeners',
      tone: 'event',
      about: 'They are in no queue: each is called when its event is dispatched.',
    },
    ports: {
      label: 'Ports',
      tone: 'event',
      about: 'Messages that their port has not handed over yet.',
      link: links.ports,
    },
    display: {
      label: 'Display',
      tone: 'render',
      about: "What waits for the display's next refresh, or for the lull after it.",
    },
    user: { label: 'User', tone: 'event', about: 'Clicks and keys that have not happened yet.' },
  },
  phases: {
    task: { label: 'Task', about: 'The stack is empty, so the loop takes one task.', link: links.loop },
    microtasks: {
      label: 'Microtasks',
      about: 'The stack is empty, so microtasks run until none is left, new ones included.',
      link: links.checkpoint,
    },
    render: { label: 'Render', about: 'Between tasks, the browser gets to update the screen.', link: links.rendering },
    idle: { label: 'Idle', about: 'No task can run, so the browser has time for idle callbacks.', link: links.idle },
  },
  notes: {
    'checkpoint-skipped': {
      say: () =>
        'A callback has returned, but the code that caused it is still on the stack, so the microtasks must wait.',
      link: links.cleanUp,
    },
    'frames-missed': {
      say: ({ amount }) =>
        `That kept the thread busy for ${plural(amount, { one: '# frame', other: '# frames' })}: the page could neither paint nor take input.`,
      link: links.rendering,
    },
    'timer-clamped': {
      say: ({ amount }) =>
        `Timers are nested more than ${number(amount)} deep here, so this browser raises the delay to 4 ms.`,
      link: links.timers,
    },
    'timer-overflowed': {
      say: ({ amount }) => `The delay does not fit in 32 bits, so it wraps around to ${number(amount)} ms.`,
      link: links.timers,
    },
    'timer-without-function': {
      say: () =>
        'The timer was given a value, not a function. If that is the result of a call, the call has already run.',
      link: links.timers,
    },
    'zero-timer-overtakes': {
      say: () =>
        'Chromium queues a 0 ms timer at once, but only notices overdue timers between tasks, so this one goes first.',
    },
    'interval-keeps-phase': {
      say: ({ amount }) =>
        `The interval missed ${plural(amount, { one: '# turn', other: '# turns' })} for good. Chromium keeps to its original beat.`,
    },
    'interval-restarts': {
      say: ({ amount }) =>
        `The interval missed ${plural(amount, { one: '# turn', other: '# turns' })} for good. This browser counts the period afresh from the late turn.`,
    },
    'abort-timeout-is-lax': { say: () => 'In Chromium, `AbortSignal.timeout` fires after timers of the same delay.' },
    'task-batched': {
      say: () => 'This browser runs the tasks that were waiting in one queue together, before older ones elsewhere.',
    },
    'frame-favoured': { say: () => 'The frame is overdue, so this browser renders before it runs older tasks.' },
    'frame-follows-input': { say: () => 'After input, Chromium renders before it runs other tasks.' },
    'frame-at-once': {
      say: () => 'The page has been still, so Firefox renders at once instead of waiting for the display.',
    },
    'paint-not-kept': {
      say: () => 'The page is large and changes often, so the preview leaves out some of its paints.',
    },
    'port-detour': {
      say: () => "WebKit sends a port's messages through another process, so they arrive after other tasks.",
    },
    'await-follows-directly': {
      say: () =>
        'WebKit lets `await` follow this promise directly. That takes one microtask less than the standard says.',
    },
    'rejection-lost': {
      say: () =>
        'WebKit calls the iterator’s `return` here, which is missing or throws. It then loses the rejection, so the wait never ends.',
    },
    'result-dropped': {
      say: () =>
        'Nothing uses the promise of this `then` or `catch`, so Firefox does not follow what the handler returned.',
    },
    'message-shares-turn': {
      say: () =>
        'WebKit runs all messages in one turn, which an earlier message or microtask has booked. So this goes ahead of the timers set since.',
    },
    'rejection-jumps-queue': {
      say: () => 'WebKit reports on a rejection before the other tasks that this one queued.',
    },
    'error-after-microtasks': {
      say: () => 'WebKit runs the microtasks before it reports the exception.',
      link: links.cleanUp,
    },
    'module-skips-checkpoint': {
      say: () => "WebKit fires `DOMContentLoaded` before it runs a module's microtasks.",
      link: links.module,
    },
    'module-error-unreported': {
      say: ({ text }) => `The module failed with \`${text}\`. After an \`await\`, WebKit fires no event for that.`,
      link: links.module,
    },
    'mutations-redelivered': {
      say: () => 'WebKit delivers what an observer changed within the same microtask. Others queue a new one.',
      link: links.mutations,
    },
    'parser-yields': {
      say: () => 'The parser pauses here, so the tasks queued so far run before `DOMContentLoaded`.',
      link: links.parsing,
    },
    'parser-goes-on': {
      say: () => 'The parser goes straight on, so the load events come before the queued tasks.',
      link: links.parsing,
    },
    'sample-response': {
      say: ({ text }) => `No route matches \`${text}\`, so the answer is simulated: sample JSON, after 20 to 300 ms.`,
    },
    'request-blocks': {
      say: ({ amount }) => `The request is synchronous: nothing else could run for ${number(amount)} ms.`,
      link: links.xhr,
    },
    'body-at-once': {
      say: () => 'WebKit reads a body that has arrived without a task, so its promise settles at once.',
    },
    'abort-rejects-later': { say: () => 'WebKit rejects an aborted `fetch` in a later task. Others do it at once.' },
    'input-missed': {
      say: ({ text }) => `Nothing on the page matches \`${text}\` at this moment, so the input has no effect.`,
    },
  },
  decisions: {
    'turn-booked': {
      say: ({ answer }) =>
        answer
          ? 'loading the page had already booked WebKit’s turn for messages'
          : 'loading the page had not booked WebKit’s turn for messages',
    },
    'timers-first': {
      say: ({ answer }) =>
        answer
          ? 'WebKit ran what was due before it reported the script’s rejections'
          : 'WebKit reported the script’s rejections first',
    },
    'next-task': {
      say: ({ answer, items }) => `of several task queues, the browser served ${items[answer]?.it ?? 'another'} first`,
      link: links.loop,
    },
    'parser-yields': {
      say: ({ answer }) =>
        answer ? 'the parser paused after the script' : 'the parser went straight on after the script',
      link: links.parsing,
    },
    'body-lags': {
      say: ({ answer }) => (answer ? 'the body arrived after its headers' : 'the body arrived with its headers'),
      link: links.body,
    },
  },
});
