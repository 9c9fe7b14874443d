// Written by tests/node/record-surface.ts from the real binaries.
constexpr Names kGlobals[] = {
    {1, " ErrorEvent QuotaExceededError Storage localStorage sessionStorage "},
    {3, " CloseEvent URLPattern "},
    {7, " Navigator WebSocket navigator "},
    {15, " Crypto CryptoKey CustomEvent File PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver PerformanceObserverEntryList PerformanceResourceTiming SubtleCrypto crypto "},
    {31, " AbortController AbortSignal Blob BroadcastChannel ByteLengthQueuingStrategy CompressionStream CountQueuingStrategy DOMException DecompressionStream Event EventTarget FormData Headers MessageChannel MessageEvent MessagePort Performance ReadableByteStreamController ReadableStream ReadableStreamBYOBReader ReadableStreamBYOBRequest ReadableStreamDefaultController ReadableStreamDefaultReader Request Response TextDecoder TextDecoderStream TextEncoder TextEncoderStream TransformStream TransformStreamDefaultController WritableStream WritableStreamDefaultController WritableStreamDefaultWriter atob btoa fetch performance queueMicrotask structuredClone "},
    {32, " GLOBAL root "},
    {63, " Buffer URL URLSearchParams clearImmediate clearInterval clearTimeout global process setImmediate setInterval setTimeout "},
};
constexpr Names kNewerBuiltIns[] = {
    {1, " Map.prototype.getOrInsert Map.prototype.getOrInsertComputed Uint8Array.fromBase64 Uint8Array.fromHex Uint8Array.prototype.setFromBase64 Uint8Array.prototype.setFromHex Uint8Array.prototype.toBase64 Uint8Array.prototype.toHex WeakMap.prototype.getOrInsert WeakMap.prototype.getOrInsertComputed "},
    {3, " Error.isError Math.f16round Promise.try RegExp.escape "},
    {7, " Array.fromAsync ArrayBuffer.prototype.detached ArrayBuffer.prototype.transfer ArrayBuffer.prototype.transferToFixedLength JSON.isRawJSON JSON.rawJSON Map.groupBy Object.groupBy Promise.withResolvers Set.prototype.difference Set.prototype.intersection Set.prototype.isDisjointFrom Set.prototype.isSubsetOf Set.prototype.isSupersetOf Set.prototype.symmetricDifference Set.prototype.union "},
    {15, " Array.prototype.toReversed Array.prototype.toSorted Array.prototype.toSpliced Array.prototype.with ArrayBuffer.prototype.maxByteLength ArrayBuffer.prototype.resizable ArrayBuffer.prototype.resize Error.prepareStackTrace Int8Array.prototype.__proto__.toReversed Int8Array.prototype.__proto__.toSorted Int8Array.prototype.__proto__.with RegExp.prototype.unicodeSets String.prototype.isWellFormed String.prototype.toWellFormed Symbol.asyncDispose Symbol.dispose "},
    {31, " AggregateError Array.prototype.at Array.prototype.findLast Array.prototype.findLastIndex Array.prototype.flat Array.prototype.flatMap FinalizationRegistry Int8Array.prototype.__proto__.at Int8Array.prototype.__proto__.findLast Int8Array.prototype.__proto__.findLastIndex Object.fromEntries Object.hasOwn Promise.allSettled Promise.any RegExp.prototype.hasIndices String.prototype.at String.prototype.matchAll String.prototype.replaceAll Symbol.matchAll WeakRef globalThis queueMicrotask "},
};
