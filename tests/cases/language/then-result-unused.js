// Firefox does not follow what a handler returns if the result of its `then` or `catch` is thrown away.
class Sub extends Promise {}
const ready = Promise.resolve();
const handler = (name) => () => ({ then() { console.log(name); } });
ready.then(handler('statement'));
Promise.reject().catch(handler('catch'));
ready.finally(handler('finally'));
Sub.resolve().then(handler('subclass'));
const kept = ready.then(handler('kept'));
kept ? ready.then(handler('branch')) : 0;
eval("ready.then(handler('eval'))");
(() => ready.then(handler('returned')))();
(() => { void ready.then(handler('void')); ready.then(handler('last in a function')); })();
ready.then(handler('last in the script'));
