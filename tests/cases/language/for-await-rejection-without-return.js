// WebKit loses the rejection if the plain iterator has no `return`, as an array's has not, or if that throws.
const walk = async (name, items) => {
  try { for await (const item of items) console.log(item); } catch (error) { console.log(name + ' caught ' + error); }
};
const rejecting = (name, done, close) => ({ [Symbol.iterator]: () => ({
  next: () => ({ done, value: Promise.reject('rejection') }),
  return() { console.log(name + ' closed'); return close(); },
}) });
walk('array', [Promise.reject('rejection')]);
walk('returns', rejecting('returns', false, () => ({})));
walk('throws', rejecting('throws', false, () => { throw 'failure'; }));
walk('done', rejecting('done', true, () => ({})));
