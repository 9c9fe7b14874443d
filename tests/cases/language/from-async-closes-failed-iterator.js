const iterator = {
  next: () => Promise.reject('failed'),
  return() {
    console.log('closed');
    return {};
  },
};
Array.fromAsync({ [Symbol.asyncIterator]: () => iterator }).catch((reason) => console.log(reason));
let tick = Promise.resolve();
for (let n = 1; n <= 4; n++) tick = tick.then(() => console.log(`tick ${n}`));
