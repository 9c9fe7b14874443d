// A source signal's listeners run before those of the signals that depend on it, which are already aborted by then.
const controller = new AbortController();
const any = AbortSignal.any([controller.signal, new AbortController().signal]);
any.onabort = () => console.log('dependent ' + any.reason);
controller.signal.onabort = () => console.log('source, dependent aborted ' + any.aborted);
controller.abort('why');
controller.abort('again');
try { any.throwIfAborted(); } catch (reason) { console.log('threw ' + reason); }
