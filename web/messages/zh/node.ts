import type { node } from '../en/node.ts';
import { numbers, type Translation } from '../index.ts';
import type { StepFacts } from '../words.ts';

const { number } = numbers('zh');

const timer = {
  enqueue: ({ it }: StepFacts) => `timers 阶段发现${it}已经到期。`,
  cancel: ({ it }: StepFacts) => `定时器被清除，${it}不会执行了。`,
};
const job = {
  wait: ({ detail, to }: StepFacts) => `\`${detail}\` 要交给别的线程去做，于是进入“${to}”。`,
  enqueue: ({ detail }: StepFacts) => `线程做完了 \`${detail}\`，结果等待 poll 阶段处理。`,
  start: ({ detail }: StepFacts) => `poll 阶段把 \`${detail}\` 的结果交回给 JavaScript。`,
};
const request = {
  wait: ({ detail }: StepFacts) => `对 \`${detail}\` 的请求已发出，等待期间不占用线程。`,
  enqueue: ({ detail }: StepFacts) => `对 \`${detail}\` 的请求有了回应，由 poll 接收。`,
  cancel: ({ detail }: StepFacts) => `对 \`${detail}\` 的请求被中止。`,
};
const handle = { cancel: ({ it }: StepFacts) => `${it}已关闭，poll 不再监视它。` };

export default {
  items: {
    timeout: {
      ...timer,
      noun: '`setTimeout` 回调',
      wait: ({ it, delay = 0 }) => `Node 把${it}放进 ${number(delay)} 毫秒的定时器列表，它还不在任何队列里。`,
    },
    interval: {
      ...timer,
      noun: '`setInterval` 回调',
      wait: ({ it, delay = 0 }) => `Node 把${it}放进 ${number(delay)} 毫秒的定时器列表，等待下一次执行。`,
    },
    sleep: {
      ...timer,
      noun: '`timers/promises` 定时器',
      wait: ({ it, delay = 0 }) => `Node 把${it}设为 ${number(delay)} 毫秒，到期时它会兑现 Promise。`,
    },
    'abort-timeout': {
      ...timer,
      noun: '`AbortSignal` 超时',
      wait: ({ it, delay = 0 }) => `Node 把${it}设为 ${number(delay)} 毫秒，它不会阻止进程退出。`,
    },
    'socket-timeout': {
      ...timer,
      noun: '套接字超时',
      wait: ({ it, delay = 0 }) => `如果套接字 ${number(delay)} 毫秒内没有动静，${it}就会触发。`,
    },
    immediate: {
      noun: '`setImmediate` 回调',
      enqueue: ({ it }) => `${it}排队等待下一个 check 阶段，它紧跟在 poll 之后。`,
    },
    recovery: {
      noun: '空的 immediate',
      enqueue: () => 'Node 排入一个空的 immediate，让被异常打断的工作仍有机会执行。',
    },
    tick: {
      noun: '`process.nextTick` 回调',
      enqueue: ({ it }) => `${it}进入 tick 队列。循环继续之前会先清空这个队列。`,
      start: ({ it }) => `Node 先清空 tick 队列，再处理微任务，所以现在执行${it}。`,
    },
    'library-tick': {
      noun: '内置的 tick',
      enqueue: () => 'Node 的内置模块用 `process.nextTick` 推迟了一项工作。',
      start: () => 'Node 内置模块的一个 tick 开始执行。流和套接字的许多事件都是这样触发的。',
    },
    loader: { noun: '模块加载器的隐藏作业', enqueue: () => 'Node 的模块加载器由 Promise 构成，还需要一个微任务。' },
    'process-event': { noun: '`process` 事件', start: ({ detail }) => `Node 在 \`process\` 上触发 \`${detail}\`。` },
    fs: { ...job, noun: '文件操作' },
    crypto: { ...job, noun: '`crypto` 作业' },
    zlib: { ...job, noun: '`zlib` 作业' },
    dns: { ...job, noun: '域名查询' },
    fetch: { ...request, noun: '`fetch` 响应' },
    http: { ...request, noun: 'HTTP 响应' },
    server: { ...handle, noun: '服务器', wait: ({ detail }) => `服务器在 \`${detail}\` 上监听，poll 会留意新的连接。` },
    socket: { ...handle, noun: '套接字', wait: ({ it }) => `poll 会监视${it}。套接字不占用线程池的线程。` },
    port: { ...handle, noun: '消息端口', wait: ({ it }) => `poll 会留意${it}上的消息。` },
    'socket-event': { noun: '套接字事件', enqueue: ({ detail }) => `poll 发现有套接字就绪，事件是 \`${detail}\`。` },
    'socket-shutdown': {
      noun: '套接字的写端关闭',
      enqueue: () => '套接字没有更多数据要写，libuv 会在 pending 阶段关闭写端。',
    },
    'socket-written': {
      noun: '写入的后续处理',
      enqueue: () => '数据立即发出，但这个版本的 libuv 会在 pending 阶段再处理一次该套接字。',
    },
    message: { noun: '端口消息', enqueue: () => '端口收到一条消息，在 poll 阶段交付。' },
    close: { noun: '关闭回调', enqueue: ({ detail }) => `一个 \`${detail}\` 句柄正在关闭，它的回调等待 close 阶段。` },
  },
  places: {
    microtask: { label: '微任务', about: 'Promise 回调。tick 队列清空后、循环继续之前，它们会全部执行。' },
    tick: { label: 'nextTick 队列', about: '它不属于任何阶段：Node 在回调之后清空它，先于微任务。' },
    timer: { label: '到期的定时器', about: '本次 timers 阶段要执行的定时器。' },
    pending: { label: '待定回调', about: '被 libuv 推迟的 I/O 回调。' },
    poll: { label: 'I/O 回调', about: '已完成的 I/O，由 poll 阶段交付。' },
    immediate: { label: 'Immediate 队列', about: '在 check 阶段执行。该阶段中新加入的要等下一次。' },
    close: { label: '关闭回调', about: '正在关闭的套接字、服务器和端口，在 close 阶段收尾。' },
    timers: { label: '定时器', about: '每种时长一个列表，Node 只在 timers 阶段检查它们。' },
    pool: { label: '线程池', about: '处理文件、`crypto` 和域名查询的线程。不另行设置时有四个。' },
    'pool-queue': { label: '线程池积压', about: '等待空闲线程的作业。' },
    handles: { label: '打开的句柄', about: 'poll 监视的服务器、套接字和端口。除非调用 `unref`，它们会阻止进程退出。' },
    network: { label: '网络', about: '发往其他机器的请求，等待时不占用线程。' },
  },
  phases: {
    timers: { label: '定时器', about: 'timers 阶段：循环读取时钟，执行已到期的定时器。' },
    pending: { label: '待定', about: 'pending 阶段：执行之前被推迟的 I/O 回调。' },
    idle: { label: '空闲', about: 'idle 和 prepare 阶段：仅供 Node 内部使用，不执行你的代码。' },
    poll: { label: '轮询', about: 'poll 阶段：循环收取已完成的 I/O。它只会在这里休眠。' },
    check: { label: '检查', about: 'check 阶段：执行此刻已在排队的 immediate。' },
    close: { label: '关闭', about: 'close 阶段：执行已关闭句柄的回调。' },
  },
  notes: {
    'poll-timeout': {
      say: ({ text, amount, item }) =>
        ({
          timer: `poll 最多阻塞 ${number(amount)} 毫秒，直到${item?.it ?? '下一个定时器列表'}到期。I/O 可以提前唤醒它。`,
          io: '没有定时器，所以 poll 会一直阻塞到有 I/O 完成。',
          'for-ever': 'poll 会永远阻塞：打开的句柄让进程继续存活，而这里没有什么能唤醒它。',
          immediate: 'poll 不会阻塞，因为有 immediate 在等待 check 阶段。',
          pending: 'poll 不会阻塞，因为有待定回调在等待。',
          closing: 'poll 不会阻塞，因为有句柄正在关闭。',
          ready: 'poll 无需阻塞，因为已有 I/O 就绪。',
          'start-up': '第一次 poll 不会阻塞，因为 Node 启动时留下的工作会唤醒它。',
        })[text] ?? 'poll 不会阻塞，因为已经没有什么让循环继续存活了。',
      blocks: ({ text, amount }) =>
        ({
          timer: `≤ ${number(amount)} 毫秒：下个定时器`,
          io: '直到 I/O 完成',
          'for-ever': '永远：句柄未关闭',
          immediate: '0 毫秒：有 immediate',
          pending: '0 毫秒：有待定回调',
          closing: '0 毫秒：句柄关闭中',
          ready: '0 毫秒：I/O 已就绪',
          'start-up': '0 毫秒：启动工作',
        })[text] ?? '0 毫秒：无事可做',
    },
    'delay-is-one': { say: () => 'Node 没有 0 毫秒的定时器：延迟缺省、小于 1 或超出范围时，都按 1 毫秒算。' },
    'list-overtakes': {
      say: ({ amount }) =>
        `Node 会执行完 ${number(amount)} 毫秒列表上所有到期的定时器，所以它超过了另一个列表上更早到期的那个。`,
    },
    unref: { say: ({ item }) => `调用 \`unref\` 之后，只有别的东西让循环存活到那时，${item?.it}才会执行。` },
    'drain-after-batch': {
      say: () => 'Node 10 先执行完整批回调，才处理 tick 和微任务。从 Node 11 起，它们会在这里执行。',
    },
    'module-microtasks-first': { say: () => 'ES 模块本身在微任务中执行，所以其余微任务紧随其后，先于 tick。' },
    'module-runs-in-poll': { say: () => '这个版本异步读取 ES 模块的文件，所以模块在 poll 阶段中开始执行。' },
    'unsettled-await': { say: () => '模块还停在顶层 `await`，但已经没有什么能唤醒它。退出码是 13。' },
    'exception-handled': { say: () => '`uncaughtException` 监听器接住了错误，进程得以继续。' },
    'rejection-only-warns': { say: () => '对未处理的拒绝，Node 10 只发出警告。从 Node 15 起，它会结束进程。' },
    'unfinished-line': { say: () => '写入的文本没有换行，所以要等这一行写完才会显示在这里。' },
    'pool-full': { say: ({ amount }) => `线程池的 ${number(amount)} 个线程都在忙，这个作业要等其中一个做完。` },
    'file-one-job': { say: ({ text }) => `在这个版本中，小文件的 \`${text}\` 只是线程池的一个作业。` },
    'file-many-jobs': {
      say: ({ text }) => `在这个版本中，\`${text}\` 的每次系统调用都是一个作业，各需要一次 poll 阶段。`,
    },
    'closes-last-first': { say: () => '最后关闭的句柄最先得到回调。' },
    'stand-in-key': { say: ({ text }) => `这里的 \`${text}\` 耗时接近真实情况，但密钥是替代值，与 Node 算出的不同。` },
    'stand-in-address': { say: ({ text }) => `不会询问真实的域名服务器，所以 \`${text}\` 得到一个示例地址。` },
    'simulated-response': {
      say: ({ text }) => `没有路由匹配 \`${text}\`，所以响应是模拟的：20 到 300 毫秒后返回示例 JSON。`,
    },
  },
  decisions: {
    'timer-at-start': {
      say: ({ outcome, items: [item] }) =>
        outcome
          ? `循环开始时已经过了 ${number(item?.delay ?? 1)} 毫秒，${item?.it ?? '定时器'}已到期`
          : `循环开始时还不到 ${number(item?.delay ?? 1)} 毫秒，${item?.it ?? '定时器'}尚未到期`,
    },
    'timer-due': {
      say: ({ outcome, items: [item] }) =>
        `timers 阶段读取时钟时，${item?.it ?? '定时器'}${outcome ? '已经' : '尚未'}到期`,
    },
    'timer-first': { say: ({ answer, items }) => `在先后设置的几个定时器中，${items[answer]?.it ?? '另一个'}最先到期` },
    first: { say: ({ answer, items }) => `最先唤醒 poll 的是${items[answer]?.it ?? '另一项等待'}` },
    passed: {
      say: ({ outcome, items: [item] }) => `Node 查看时，${item?.it ?? '这次 I/O '}${outcome ? '已经' : '尚未'}完成`,
    },
    'pool-before-socket': { say: ({ outcome }) => `线程池的作业在套接字就绪${outcome ? '之前' : '之后'}完成` },
  },
} satisfies Translation<typeof node>;
