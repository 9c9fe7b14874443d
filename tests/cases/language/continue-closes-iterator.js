// Node 10 closes an iterator that ends or fails right after a `continue`.
const items = (name, key, last) => ({ [key]() {
  let turn = 0;
  return { next: () => (turn++ < 2 ? { value: turn } : last()), return() { console.log(name + ' closed'); return {}; } };
} });
const end = () => ({ done: true });
const fail = () => { throw 'failure'; };
(async () => {
  for (const item of items('first turn', Symbol.iterator, end)) if (item === 1) continue;
  for (const item of items('last turn', Symbol.iterator, end)) continue;
  try { for (const item of items('failing', Symbol.iterator, fail)) continue; } catch (error) { console.log(error); }
  for await (const item of items('async first turn', Symbol.asyncIterator, end)) if (item === 1) continue;
  for await (const item of items('async last turn', Symbol.asyncIterator, end)) continue;
  try { for await (const item of items('async failing', Symbol.asyncIterator, fail)) continue; } catch (error) { console.log(error); }
})();
