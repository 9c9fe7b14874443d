import type { lessonTexts } from '../../learn/lessons/index.ts';
import type { Translation } from '../index.ts';

export default {
  'call-stack': {
    title: '调用栈',
    intro: 'JavaScript 一次只做一件事，靠调用栈记住执行到了哪里。单步执行，看每次调用如何压在调用者之上。',
    explanation: '栈帧后进先出。`boilWater` 返回之前，`makeTea` 无法继续；`makeTea` 返回之前，脚本也不会结束。',
  },
  'execution-contexts': {
    title: '执行上下文',
    intro:
      '栈上的每一帧都是一个执行上下文，保存一次调用的 `this`、参数和局部变量。单步进入 `total`，然后选中它的栈帧。',
    explanation:
      '每次调用都有全新的上下文，所以两次 `total` 调用的 `count` 和 `sum` 互不相干。脚本运行在全局上下文中，它比两者都活得久。',
  },
  'stack-overflow': {
    title: '栈的大小有限',
    intro: '每个线程只有一个大小固定的栈。`dive` 不断调用自己而从不返回，栈帧越堆越高。拖动进度条看看有多高。',
    explanation: '栈满之后，下一次调用就会抛出错误。错误逐帧向外传播，直到遇上 `catch`。栈能有多深，因引擎而异。',
  },
  heap: {
    title: '堆与引用',
    intro: '对象不在栈上，而在堆里；变量保存的只是对它的引用。单步执行时留意箭头。',
    explanation:
      '`mine`、`yours` 和参数 `list` 指向同一个对象，通过任何一个修改，其余都能看到。数字则是复制传入的，所以 `count` 不变。',
  },
  garbage: {
    title: '垃圾回收',
    intro: '调用一返回，栈帧就被释放；而对象只要还能被访问到就会留着。留意哪些对象变成了灰色。',
    explanation:
      '`build` 返回后，`scratch` 就不可达了；`kept` 放手后，报告对象也一样。此后垃圾回收器可以释放它们，时机由它自己决定。',
  },
  closures: {
    title: '闭包',
    intro: '调用 `next` 时，`makeCounter` 早已返回，它的栈帧也不在了。单步进入 `next`，找找 `count` 在哪里。',
    explanation: '函数会让它外层的变量继续留在堆里，这就是闭包。正因如此，即使栈早已清空，回调仍能找到自己的数据。',
  },
  blocking: {
    title: '单线程与阻塞',
    intro: '线程按顺序一条条执行指令，而你的 JavaScript 只有一个线程：主线程。这里两个耗时函数各占用它 150 毫秒。',
    explanation:
      '只要栈上还有帧，别的事就都做不了：其他代码、点击、绘制都得等。这就是阻塞，所以耗时的工作要交出去，再用回调接收结果。',
  },
  'set-timeout': {
    title: '不阻塞地等待',
    intro:
      '`setTimeout` 不属于 JavaScript 引擎，而属于宿主：在浏览器里是 Web API，在 Node 里由 C++ 支撑。跟着 `ring`，看它如何从调用处走到栈上。',
    explanation: '宿主负责计时，脚本照常往下执行。时间一到，`ring` 进入任务队列；等栈空了，事件循环再把它放到栈上。',
  },
  'zero-delay': {
    title: '零延迟',
    intro: '这个定时器不需要等待。它的回调会立刻执行吗？',
    explanation:
      '回调绝不会打断正在运行的代码。它只能经由队列、且只在栈空时才能入栈，所以 0 毫秒的意思是“最早也要等这段脚本结束”。',
  },
  'timer-order': {
    title: '多个定时器',
    intro: '四个定时器在主线程之外同时倒计时，其中两个的延迟相同。',
    explanation: '定时器到期才入队，与它写在哪一行无关。延迟相同的定时器保持设置时的顺序，因为队列是先进先出的。',
  },
  'late-timer': {
    title: '定时器到期之后',
    intro: '定时器 50 毫秒后到期，但脚本让线程忙了 300 毫秒。',
    explanation: '延迟只是下限，不是保证。定时器按时到期，但回调必须等栈清空，于是晚了约 250 毫秒。',
  },
  'loop-variable': {
    title: '循环里的定时器',
    intro: '两个循环各设置三个定时器，一个用 `var` 声明计数器，另一个用 `let`。每个回调会看到什么？',
    explanation:
      '回调在两个循环都结束后才执行。`i` 只有一个，那时已经是 3。`let` 每轮都新建一个 `j`，所以每个闭包各有各的。',
  },
  intervals: {
    title: '周期定时器',
    intro: '`setInterval` 每次都会重新设置定时器，直到被清除。',
    explanation:
      '每一拍都是独立的任务，两拍之间线程是空闲的。`clearInterval` 能取消之后的拍子，但不会中止正在执行的这一拍。',
  },
  chunking: {
    title: '把长任务切片',
    intro: '这项工作总共要 120 毫秒，但每做完一片就让出线程。另一个回调正等着执行。',
    explanation: '每一片都是独立的任务，要排到队尾。原本在等的工作得以插空执行，页面因此保持响应。',
  },
  events: {
    title: '点击也是任务',
    intro: '`addEventListener` 只是告诉浏览器该调用什么。本课会在 200 毫秒后替你点击按钮；你也可以在页面里再点几次。',
    explanation: '浏览器在你的线程之外监听输入。一次点击会变成一个任务，它的监听器和其他回调一样要等栈清空。',
  },
  'promise-executor': {
    title: 'Promise 何时执行什么',
    intro: '这里有两个函数：一个传给 `new Promise`，一个传给 `then`。',
    explanation:
      '执行器会立即执行到底，调用 `resolve` 之后也不停。`then` 回调则从不立即执行：即使 Promise 已经敲定，它也要作为微任务排队。',
  },
  'microtasks-first': {
    title: '两个队列',
    intro: '定时器进入任务队列，也叫宏任务队列或消息队列。Promise 回调进入微任务队列，也叫作业队列。哪个先被处理？',
    explanation: '每当栈清空，所有微任务都会先于下一个任务执行。定时器设置得再早也没用。',
  },
  'between-tasks': {
    title: '任务中的微任务',
    intro: '第一个定时器加入一个微任务，这个微任务又加入一个。第二个定时器已经在等了。',
    explanation: '循环取出一个任务，然后清空微任务队列，中途新加入的也算在内。之后才取下一个任务。',
  },
  chains: {
    title: '两条链',
    intro: '每个 `then` 都返回一个新的 Promise，它在回调返回时敲定。这里两条链同时开始。',
    explanation: '一开始只有每条链的第一环入队。每一环返回时才把下一环排到队尾，所以两条链交替执行。',
  },
  'returning-a-promise': {
    title: '返回一个 Promise',
    intro: '一个回调返回了已兑现的 Promise。第二条链用来数：下一环执行之前过去了几个微任务。',
    explanation:
      '跟随另一个 Promise 需要两个隐藏的微任务：一个调用它的 `then`，一个复制它的结果。所以 `unwrapped` 比返回普通值晚两拍。',
  },
  rejections: {
    title: '链中的错误',
    intro: '第一个回调抛出了错误。看拒绝如何沿着链向下传递。',
    explanation:
      '没有拒绝处理函数的一环会把它原样传下去，这同样要花一个微任务。`catch` 处理了它并兑现自己的 Promise，于是链恢复正常。',
  },
  starvation: {
    title: '不断自我排队的微任务',
    intro: '`again` 把自己加入队列 500 次。每次执行完栈都会清空，而一个定时器始终处于就绪状态。',
    explanation:
      '微任务队列清空之前，任何任务和绘制都不能进行。定时器就这样被“饿”着；若没有 500 次的上限，页面会永远卡住。',
  },
  await: {
    title: 'await 做了什么',
    intro: '`async` 函数可以执行到一半离开栈，稍后再回来。看看 `brew` 在 `await` 处去了哪里。',
    explanation:
      '在 `await` 之前，`brew` 和普通函数一样执行。随后它带着自己的变量挂起，调用者继续往下。剩下的部分作为微任务执行。',
  },
  'await-puzzle': {
    title: 'await、then 与定时器',
    intro: '经典面试题：把前面学过的都放进一段代码。先打开“预测”再单步执行。',
    explanation: '同步代码最先执行，`inner` 和执行器也在其中。接着按入队顺序执行微任务，最后才是定时器。',
  },
  'await-together': {
    title: '依次等，还是一起等',
    intro: '同样的两次等待做两遍：先是各用一个 `await`，再放进 `Promise.all`。',
    explanation:
      '`await` 会挡住下一行，所以第一个定时器触发前，第二个根本还没设置。同时启动时，两次等待相互重叠，短的先结束。',
  },
  'async-for-each': {
    title: 'forEach 里的 await',
    intro: '`forEach` 的回调是 `async` 函数，里面有 `await`。循环会等它吗？',
    explanation:
      '`await` 只挂起它所在的那个函数。`forEach` 不理会返回的 Promise，什么都还没保存就结束了。换成 `async` 函数里的 `for…of` 才会等待。',
  },
  threads: {
    title: '浏览器的其他线程',
    intro: '你的代码只有一个线程，浏览器却有很多。这里两个请求和一个定时器同时进行，各自完成后写入页面。',
    explanation: '请求和定时器在主线程之外并行进行。回到主线程的只有它们的回调：按完成的先后，经由队列逐个执行。',
  },
  'fetch-race': {
    title: '请求之间的竞态',
    intro: '这两台服务器都要 20 到 120 毫秒才响应。正确的顺序只有一种吗？',
    explanation:
      '不是：响应按到达的先后入队，而不是按发出的先后。Loopscope 会列出两种顺序。顺序重要时请用 `Promise.all`，它的结果保持输入的顺序。',
  },
  rendering: {
    title: '页面何时绘制',
    intro: '`save` 先改标签，忙 200 毫秒，再改一次。单步执行时看着页面：用户到底能看到哪些文字？',
    explanation: 'DOM 立即改变，但浏览器只在任务之间绘制。“Saving…”还没绘制就被覆盖，所以没人看得到。',
  },
  'animation-frames': {
    title: '动画帧',
    intro:
      '`requestAnimationFrame` 请求在下一次绘制之前执行，大约每 16 毫秒一次。两个回调正在等待，第一个还会再请求一个。',
    explanation: '一帧会执行它开始时已在等待的所有回调，每个之后都处理微任务。在帧内请求的回调要等到下一帧。',
  },
  'two-clicks': {
    title: '真实点击与 click()',
    intro: '按钮有两个监听器，各加入一个微任务。先由脚本调用 `click()`，之后由用户点击。留意调用栈。',
    explanation:
      '微任务在栈空时执行。调用 `click()` 时脚本还在栈上，所以它们得等。真实点击时，两个监听器之间栈会清空，微任务就在那时执行。',
  },
  'mutation-observer': {
    title: '观察 DOM',
    intro: '`MutationObserver` 会收到页面变动的通知。脚本改了两次页面，中间夹着一个 Promise。',
    explanation:
      '第一次变动加入一个微任务，之后的变动并入同一批。所以观察者只执行一次，排在 Promise 之前，也早于任何任务。',
  },
  'node-phases': {
    title: 'Node 的各个阶段',
    intro:
      '事件循环不属于 V8，每个宿主都有自己的实现。浏览器遵循 HTML 标准；Node 使用 libuv，它的循环依次经过各个阶段，每个阶段有自己的队列。',
    explanation:
      '一圈依次是 timers、pending、idle 与 prepare、poll、check、close。文件回调在 poll 执行，immediate 在 check 执行，定时器则等循环再转到 timers。',
  },
  'next-tick': {
    title: 'process.nextTick',
    intro: 'Node 比浏览器多一个队列，它不属于任何阶段。这里一个 tick 和一个 Promise 各自加入一个对方类型的回调。',
    explanation: '每个回调之后，Node 先执行所有 tick，再执行所有微任务，如此反复直到两个队列都空。之后循环才继续。',
  },
  'timeout-or-immediate': {
    title: 'setTimeout 还是 setImmediate？',
    intro: '脚本设置了一个 0 毫秒的定时器和一个 immediate。我们用真实的 Node 跑了很多次，看看它输出了什么。',
    explanation:
      'Node 会把 0 毫秒改成 1 毫秒。循环第一次检查定时器时若已过了 1 毫秒，定时器先执行；否则 check 阶段在先。两种顺序都真实存在。',
  },
  'immediate-after-io': {
    title: '同样两个，放在 I/O 之后',
    intro: '还是那个定时器和 immediate，但这次在文件回调里设置。还存在竞态吗？',
    explanation:
      '不存在了。回调在 poll 阶段执行，而 check 总是先于下一次 timers。这正是 `setImmediate` 的用途：紧跟在 I/O 之后执行。',
  },
  poll: {
    title: 'Node 在哪里休眠',
    intro: '无事可做时，循环并不空转。每次到达 poll，它都会算出自己可以阻塞多久。留意圆环旁的说明。',
    explanation:
      '有 immediate 在等时，poll 完全不阻塞；否则它会休眠，直到 I/O 到来或最近的定时器到期。所以整个循环的节奏由 poll 决定。',
  },
  'thread-pool': {
    title: '线程池',
    intro:
      '进程是正在运行的程序，有自己的内存，由它的各个线程共享。Node 进程备有四个线程来做耗时的工作。这里给它们六项工作。',
    explanation: '四项工作同时进行，CPU 核心够多时是真正的并行；另外两项等待空闲线程。主线程保持空闲，并逐个执行回调。',
  },
  'staying-alive': {
    title: '是什么让 Node 继续运行',
    intro: '页面会一直开着，而 Node 进程在循环无事可等时就会结束。其中一个定时器调用了 `unref`。',
    explanation: '每轮开始前，循环都会检查是否还有谁需要它。取消引用的定时器不算数，所以进程不等它就退出了。',
  },
  'node-10': {
    title: 'Node 11 前后',
    intro: '两个 immediate 各加入一个 Promise 回调。现在是 Node 10：先单步执行，再切换到新版 Node 比较。',
    explanation:
      'Node 10 会先执行完一整批 immediate 或定时器，才处理微任务。从 Node 11 起，每个回调之后都处理微任务，与浏览器一致。许多旧文章写的还是旧顺序。',
  },
  'es-modules': {
    title: 'ES 模块中的 tick',
    intro: '又是一个 tick 和一个 Promise，但这次文件是 ES 模块。切换成普通脚本比较一下。',
    explanation:
      'Node 是在一个微任务里执行模块代码的。此时微任务队列正在清空，所以 Promise 先于 tick 执行。在 CommonJS 中则是 tick 在先。',
  },
} satisfies Translation<typeof lessonTexts>;
