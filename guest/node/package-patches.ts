type Patch = [before: string, after: string];

const STREAMS = 'readable-stream/lib/internal/streams';

/**
 * Changes that the build makes to npm packages, by file. `NODE` is the major version being simulated.
 * readable-stream 4 is a copy of Node 18's streams, so most of these are the changes in order that came later.
 */
export const patches: Record<string, Patch[]> = {
  'events/events.js': [
    ['if (console && console.warn) console.warn(warning);', '__library("node-events").warnOfLeak(warning);'],
    [
      'function checkListener(listener) {',
      '$& if (typeof listener !== "function") __library("node-core").rejectListener(listener);',
    ],
    [
      'wrapped.listener = listener;',
      `$& if (NODE >= 26) Object.defineProperty(wrapped, 'name', { value: 'wrapper' });`,
    ],
    ['EventEmitter.init.call(this);', 'EventEmitter.init.apply(this, arguments);'],
  ],
  'buffer/index.js': [
    ['function Buffer (arg, encodingOrOffset, length) {', '$& __library("node-buffer").warnOfConstructor();'],
  ],
  'path-browserify/index.js': [
    [
      "new TypeError('Path must be a string. Received ' + JSON.stringify(path))",
      '__library("node-core").invalidType("path", "of type string", path)',
    ],
    ["(pathObject.ext || '')", "(pathObject.ext || '').replace(/^[^.]/, NODE >= 20 ? '.$$&' : '$$&')"],
  ],
  'url/url.js': [
    ["this.search = '';\n        this.query = {};", 'this.query = Object.create(null);'],
    ["this.search = '';\n    this.query = {};", 'this.query = Object.create(null);'],
    ['querystring.stringify(this.query, {', 'querystring.stringify(this.query, null, null, {'],
  ],
  // Looking for `Blob` would load the library of `fetch`.
  'readable-stream/lib/ours/util.js': [['globalThis.Blob || bufferModule.Blob', 'undefined']],

  [`${STREAMS}/writable.js`]: [
    // The buffer is measured after the write, which may have emptied it.
    ['if (!ret) state.needDrain = true', 'if (!ret && NODE < 20) state.needDrain = true'],
    [
      'return ret && !state.errored',
      `const hasRoom = NODE < 20 ? ret : state.length < state.highWaterMark || state.length === 0
      if (!hasRoom) state.needDrain = true
      return hasRoom && !state.errored`,
    ],
    // A synchronous write that has no callback mostly does without a tick.
    [
      'if (state.afterWriteTickInfo !== null &&',
      `if (NODE >= 20 && cb === nop) {
        if (!state.awaitsTick && (state.objectMode || (state.needDrain && state.length === 0))) {
          state.awaitsTick = true
          process.nextTick(afterWrite, stream, state, 1, cb)
        } else {
          state.pendingcb--
          finishMaybe(stream, state, true)
        }
      } else if (state.afterWriteTickInfo !== null &&`,
    ],
    ['process.nextTick(afterWriteTick,', 'state.awaitsTick = true; process.nextTick(afterWriteTick,'],
    ['const needDrain = !state.ending', 'state.awaitsTick = false; const needDrain = !state.ending'],
    ['state.pendingcb--\n    cb()', 'state.pendingcb--\n    NODE >= 20 ? cb(null) : cb()'],
    // `finish` takes a tick of its own.
    ['  }\n  finishMaybe(stream, state)\n', '  }\n  finishMaybe(stream, state, NODE >= 20)\n'],
    ['onfinishCallbacks[i]()', 'NODE >= 20 ? onfinishCallbacks[i](null) : onfinishCallbacks[i]()'],
    ['if (err || state.finished) {', 'if (NODE >= 20) err ??= state.errored\n    if (err || state.finished) {'],
  ],

  [`${STREAMS}/readable.js`]: [
    [
      'if (!state.readingMore && state.constructed',
      'if (!(NODE >= 22 && state.reading) && !state.readingMore && state.constructed',
    ],
    [
      'Readable.prototype.resume = function () {',
      'Readable.prototype.resume = function () { if (NODE >= 24 && this.destroyed) return this;',
    ],
    [
      'Readable.prototype.pause = function () {',
      'Readable.prototype.pause = function () { if (NODE >= 24 && this.destroyed) return this;',
    ],
    // `read()` gives one chunk, not all of them.
    [
      'if (state.flowing && state.length) return',
      'if ((state.flowing || (NODE >= 26 && !state.decoder)) && state.length) return',
    ],
    // An end that nothing waits for yet takes no tick until something does.
    [
      'state.ended = true\n  if (state.sync) {',
      `state.ended = true
      if (NODE >= 26 && state.sync && !state.flowing && !state.needReadable && stream.listenerCount('readable') === 0) {
        state.owesReadable = true
      } else if (state.sync) {`,
    ],
    [
      'if (n !== 0) state.state &= ~kEmittedReadable',
      'if (n !== 0) state.emittedReadable = state.owesReadable = false',
    ],
    [
      '} else if (!state.reading) {\n        process.nextTick(nReadingNextTick, this)',
      `} else {
        if (state.owesReadable) emitReadable(this)
        state.owesReadable = false
        if (!state.reading) process.nextTick(nReadingNextTick, this)`,
    ],
    [
      'if (!state.endEmitted) {\n    state.ended = true',
      'if (!state.endEmitted && !state.endScheduled) {\n    state.endScheduled = NODE >= 26\n    state.ended = true',
    ],
    ['function endReadableNT(state, stream) {', 'function endReadableNT(state, stream) { state.endScheduled = false'],
    [
      'const iter = createAsyncIterator(stream, options)',
      'const iter = (NODE >= 26 ? __library("node-stream").iterateChunks : createAsyncIterator)(stream, options)',
    ],
  ],

  // A failed pipeline waits for every stream to close.
  [`${STREAMS}/pipeline.js`]: [
    [
      'function finishImpl(err, final) {',
      'finish.early = (err) => (NODE >= 22 ? finishImpl(err, false) : finish(err))\n  function finishImpl(err, final) {',
    ],
    [
      "'ERR_STREAM_PREMATURE_CLOSE') {\n          finish(err)",
      "'ERR_STREAM_PREMATURE_CLOSE') {\n          finish.early(err)",
    ],
    ['finish(new ERR_STREAM_PREMATURE_CLOSE())', 'finish.early(new ERR_STREAM_PREMATURE_CLOSE())'],
  ],
};
