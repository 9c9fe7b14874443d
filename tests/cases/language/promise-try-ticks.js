Promise.try(() => Promise.resolve()).then(() => console.log('promise'));
Promise.try(() => 1).then(() => console.log('value'));
Promise.try(() => {
  throw 1;
}).catch(() => console.log('thrown'));
let tick = Promise.resolve();
for (let n = 1; n <= 4; n++) tick = tick.then(() => console.log(`tick ${n}`));
