import type { browser } from '../en/browser.ts';
import { numbers, type Translation } from '../index.ts';

const { number } = numbers('zh');

export default {
  items: {
    timeout: {
      noun: '`setTimeout` 回调',
      wait: ({ it, delay = 0 }) => `浏览器把${it}保管 ${number(delay)} 毫秒，它还不在任何队列里。`,
      enqueue: ({ it, delay }) =>
        delay ? `延迟已到，${it}成为任务，排队等候。` : `没有延迟要等，${it}立即成为任务，但仍要排队。`,
      cancel: ({ it }) => `定时器被清除，${it}不会执行了。`,
    },
    interval: {
      noun: '`setInterval` 回调',
      wait: ({ it, delay = 0 }) => `浏览器保管${it}，直到 ${number(Math.round(delay))} 毫秒后的下一次。`,
      enqueue: ({ it }) => `间隔已到，${it}成为任务，排队等候。`,
      cancel: ({ it }) => `周期定时器被清除，${it}不会再执行。`,
    },
    'abort-timeout': { noun: '`AbortSignal` 超时' },
    listener: {
      noun: '事件监听器',
      wait: ({ it, detail }) => `浏览器记下${it}，用于 \`${detail}\` 事件。事件发生之前不会有东西入队。`,
      cancel: ({ it, detail }) => `${it}不再监听 \`${detail}\`。`,
    },
    click: {
      noun: '点击',
      wait: ({ detail, delay = 0 }) => `用户将在 ${number(Math.round(delay))} 毫秒后点击 \`${detail}\`。`,
      enqueue: ({ detail }) => `用户点击了 \`${detail}\`。点击成为任务，优先于其他队列。`,
      start: () => '浏览器在栈为空时派发点击，所以每个监听器之后都会执行微任务。',
    },
    key: {
      noun: '按键',
      wait: ({ detail, delay = 0 }) => `用户将在 ${number(Math.round(delay))} 毫秒后按下 \`${detail}\`。`,
      enqueue: ({ detail }) => `用户按下了 \`${detail}\`。它成为任务，优先于其他队列。`,
      start: () => '浏览器在栈为空时派发按键事件，所以每个监听器之后都会执行微任务。',
    },
    event: { noun: '事件' },
    'dom-content-loaded': {
      noun: '`DOMContentLoaded` 事件',
      enqueue: () => '标记已解析完，其中的脚本也已执行，接下来是 `DOMContentLoaded`。',
    },
    load: { noun: '`load` 事件', enqueue: () => '页面没有别的要加载了，接下来是 `load`。' },
    unhandledrejection: {
      noun: '`unhandledrejection` 事件',
      enqueue: () => '微任务都执行完了，仍有被拒绝的 Promise 没人处理，将由一个任务来报告。',
      cancel: () => '拒绝被报告之前，Promise 已有了处理函数，所以无需报告。',
    },
    rejectionhandled: {
      noun: '`rejectionhandled` 事件',
      enqueue: () => '已报告的拒绝后来有了处理函数，将由一个任务来通知。',
    },
    'mutation-observer': {
      noun: '`MutationObserver` 通知',
      enqueue: () => '被观察的节点变了。一个微任务会把这次及之后的变动通知所有观察者。',
    },
    'window-message': { noun: '窗口消息' },
    'port-message': { noun: '端口消息', wait: ({ it }) => `${it}在端口处等待；端口启动后会按顺序交付消息。` },
    fetch: {
      noun: '`fetch` 响应',
      wait: ({ detail }) => `浏览器在主线程之外请求 \`${detail}\`，代码继续执行。`,
      enqueue: ({ detail }) => `对 \`${detail}\` 的请求有了响应，将由一个任务来敲定它的 Promise。`,
      cancel: ({ detail }) => `对 \`${detail}\` 的请求被中止。`,
    },
    body: {
      noun: '响应体读取',
      wait: () => '响应体与响应头分开到达，在主线程之外读取。',
      enqueue: () => '响应体已全部到达，将由一个任务来交付。',
    },
    'fetch-abort': { noun: '已中止的 `fetch` 的拒绝' },
    xhr: {
      noun: '`XMLHttpRequest` 响应',
      wait: ({ detail }) => `浏览器在主线程之外请求 \`${detail}\`，代码继续执行。`,
      enqueue: ({ detail }) => `对 \`${detail}\` 的请求有了结果，将由一个任务来触发它的事件。`,
    },
    'script-load': { noun: '加载完的脚本' },
    frame: {
      noun: '渲染帧',
      wait: () => '浏览器会在屏幕下次刷新时渲染；屏幕每秒刷新 60 次。',
      enqueue: () => '屏幕已准备好显示新的一帧。渲染和任何任务一样，要等栈清空。',
      start: () => '浏览器渲染一帧：先是动画回调，再是尺寸观察者，最后绘制。',
    },
    'animation-frame': { noun: '`requestAnimationFrame` 回调', enqueue: ({ it }) => `${it}将在下一帧开始时执行。` },
    'resize-observer': { noun: '`ResizeObserver` 回调' },
    'idle-callback': {
      noun: '`requestIdleCallback` 回调',
      wait: ({ it }) => `${it}等待浏览器进入空闲期。`,
      enqueue: ({ it }) => `空闲期可以开始了，但${it}要等其他任务都做完才执行。`,
    },
    'idle-timeout': {
      label: '空闲超时',
      noun: '`requestIdleCallback` 超时',
      enqueue: () => '浏览器没能及时空闲下来，于是空闲回调成了普通任务。',
      cancel: () => '空闲回调不再需要它的超时了。',
    },
    'post-task': {
      noun: '`scheduler.postTask` 回调',
      enqueue: ({ it, detail }) => `${it}成为优先级为 \`${detail}\` 的任务。`,
    },
    yield: {
      noun: '`scheduler.yield` 的后续',
      enqueue: ({ detail }) => `函数将在新任务中继续，排在其他 \`${detail}\` 任务之前。`,
    },
  },
  places: {
    timer: { label: '定时器任务', about: '已到期的定时器，每个各占一轮循环。' },
    input: { label: '输入任务', about: '点击和按键，优先于其他任务。' },
    networking: { label: '网络任务', about: '已到达、正在排队的响应和响应体。' },
    message: { label: '消息任务', about: '已发送的消息，每条各占一轮交付。' },
    port: { label: '端口任务', about: '端口已交出的消息。' },
    document: { label: '文档任务', about: '页面自身的事件，例如 `load`。' },
    scheduler: { label: '调度器任务', about: '带优先级的任务，最高的先执行。' },
    rendering: { label: '待渲染的帧', about: '屏幕已准备好显示的一帧。' },
    animation: { label: '帧回调', about: '它们都在下一帧绘制之前执行。' },
    idle: { label: '空闲回调', about: '只在没有其他任务可做时执行。' },
    timers: { label: '定时器', about: '由浏览器倒计时，到期后才进入队列。' },
    network: { label: '网络', about: '在主线程之外进行中的请求。' },
    listeners: { label: '监听器', about: '它们不在任何队列里：事件派发时才被调用。' },
    ports: { label: '端口', about: '端口尚未交出的消息。' },
    display: { label: '屏幕', about: '等待屏幕下次刷新或其后空闲的工作。' },
    user: { label: '用户', about: '尚未发生的点击和按键。' },
  },
  phases: {
    task: { label: '任务', about: '栈是空的，循环取出一个任务。' },
    microtasks: { label: '微任务', about: '栈是空的，于是执行微任务直到一个不剩，新加入的也算。' },
    render: { label: '渲染', about: '在任务之间，浏览器得以更新画面。' },
    idle: { label: '空闲', about: '没有可执行的任务，浏览器有时间处理空闲回调。' },
  },
  notes: {
    'checkpoint-skipped': { say: () => '回调已返回，但触发它的代码还在栈上，所以微任务得继续等。' },
    'frames-missed': {
      say: ({ amount }) => `线程因此忙了 ${number(amount)} 帧的时间：页面既不能绘制，也不能响应输入。`,
    },
    'timer-clamped': {
      say: ({ amount }) => `这里的定时器嵌套超过 ${number(amount)} 层，所以这个浏览器把延迟提高到 4 毫秒。`,
    },
    'timer-overflowed': { say: ({ amount }) => `延迟超出了 32 位整数的范围，回绕成 ${number(amount)} 毫秒。` },
    'timer-without-function': {
      say: () => '传给定时器的是一个值，而不是函数。如果它是某次调用的结果，那次调用已经执行过了。',
    },
    'zero-timer-overtakes': {
      say: () => 'Chromium 会让 0 毫秒定时器立即入队，却只在任务之间才发现过期的定时器，所以这个排在前面。',
    },
    'interval-keeps-phase': {
      say: ({ amount }) => `周期定时器错过了 ${number(amount)} 次，不会补上。Chromium 保持原有的节拍。`,
    },
    'interval-restarts': {
      say: ({ amount }) => `周期定时器错过了 ${number(amount)} 次，不会补上。这个浏览器从迟到的那次起重新计时。`,
    },
    'abort-timeout-is-lax': { say: () => '在 Chromium 中，`AbortSignal.timeout` 晚于延迟相同的定时器触发。' },
    'task-batched': { say: () => '这个浏览器会把同一队列里等待的任务一起执行，先于其他队列中更早的任务。' },
    'frame-favoured': { say: () => '这一帧已经迟了，所以这个浏览器先渲染，再执行更早的任务。' },
    'frame-follows-input': { say: () => '输入之后，Chromium 先渲染，再执行其他任务。' },
    'frame-at-once': { say: () => '页面此前一直静止，所以 Firefox 不等屏幕刷新就立即渲染。' },
    'paint-not-kept': { say: () => '页面很大且变化频繁，所以预览省略了部分绘制。' },
    'port-detour': { say: () => 'WebKit 经由另一个进程发送端口消息，所以它们晚于其他任务到达。' },
    'await-follows-directly': { say: () => 'WebKit 让 `await` 直接跟随这个 Promise，比标准少用一个微任务。' },
    'rejection-lost': {
      say: () => 'WebKit 在这里调用迭代器的 `return`，但它不存在或抛出了异常。这次拒绝因此丢失，等待永远不会结束。',
    },
    'result-dropped': {
      say: () => '没有代码使用这个 `then` 或 `catch` 返回的 Promise，所以 Firefox 不会跟随回调的返回值。',
    },
    'message-shares-turn': {
      say: () =>
        'WebKit 在同一轮里处理所有消息，而更早的消息或微任务已经预订了这一轮，所以它排在此后设置的定时器前面。',
    },
    'rejection-jumps-queue': { say: () => 'WebKit 先报告拒绝，再执行本任务加入的其他任务。' },
    'error-after-microtasks': { say: () => 'WebKit 先执行微任务，再报告异常。' },
    'module-skips-checkpoint': { say: () => 'WebKit 先触发 `DOMContentLoaded`，再执行模块的微任务。' },
    'module-error-unreported': {
      say: ({ text }) => `模块因 \`${text}\` 而失败。在 \`await\` 之后，WebKit 不会为此触发事件。`,
    },
    'mutations-redelivered': {
      say: () => '观察者自己造成的变动，WebKit 会在同一个微任务里交付；其他浏览器则另起一个。',
    },
    'parser-yields': { say: () => '解析器在此暂停，所以已入队的任务先于 `DOMContentLoaded` 执行。' },
    'parser-goes-on': { say: () => '解析器没有停顿，所以加载事件先于已入队的任务。' },
    'sample-response': {
      say: ({ text }) => `没有路由匹配 \`${text}\`，所以响应是模拟的：20 到 300 毫秒后返回示例 JSON。`,
    },
    'request-blocks': { say: ({ amount }) => `这是同步请求：${number(amount)} 毫秒内别的都无法执行。` },
    'body-at-once': { say: () => 'WebKit 读取已到达的响应体不需要任务，所以它的 Promise 立即敲定。' },
    'abort-rejects-later': { say: () => 'WebKit 在之后的任务里才拒绝被中止的 `fetch`；其他浏览器是立即拒绝。' },
    'input-missed': { say: ({ text }) => `此刻页面上没有元素匹配 \`${text}\`，所以这次输入不起作用。` },
  },
  decisions: {
    'turn-booked': {
      say: ({ answer }) =>
        answer ? '页面加载时已经预订了 WebKit 处理消息的那一轮' : '页面加载时没有预订 WebKit 处理消息的那一轮',
    },
    'timers-first': {
      say: ({ answer }) => (answer ? 'WebKit 先执行了到期的任务，再报告脚本的拒绝' : 'WebKit 先报告了脚本的拒绝'),
    },
    'next-task': { say: ({ answer, items }) => `在多个任务队列中，浏览器先处理了${items[answer]?.it ?? '另一个'}` },
    'parser-yields': { say: ({ answer }) => (answer ? '解析器在脚本之后暂停了' : '解析器在脚本之后没有停顿') },
    'body-lags': { say: ({ answer }) => (answer ? '响应体晚于响应头到达' : '响应体与响应头一起到达') },
  },
} satisfies Translation<typeof browser>;
