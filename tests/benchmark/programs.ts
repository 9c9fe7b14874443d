export const puzzle = `console.log('start');
setTimeout(() => console.log('timer'), 0);
async function brew() {
  console.log('kettle');
  await null;
  console.log('tea');
}
brew().then(() => console.log('served'));
queueMicrotask(() => console.log('microtask'));
console.log('end');`;

export const fibonacci = (n) => `function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
console.log(String(fib(${n})));`;

export const thens = (count) => `let chain = Promise.resolve(0);
for (let i = 0; i < ${count}; i++) chain = chain.then((n) => n + 1);
chain.then((n) => console.log(String(n)));`;

export const awaits = (count) => `(async () => {
  let sum = 0;
  for (let i = 0; i < ${count}; i++) sum += await i;
  console.log(String(sum));
})();`;

/** About four steps for each `count`, with no loop that could fold. */
export const calls = (count) => `function split(n) { return n < 2 ? 1 : split(n >> 1) + split(n - (n >> 1)); }
console.log(String(split(${Math.round(count / 2)})));`;

export const timers = (count, delay = '(i * 7919) % 1000') => `let left = ${count};
for (let i = 0; i < ${count}; i++) setTimeout(() => --left || console.log('done'), ${delay});`;

export const sleeps = (count) => `const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
Promise.all(Array.from({ length: ${count} }, (_, i) => sleep((i * 7919) % 1000))).then(() => console.log('done'));`;

export const nodes = (count) => `const list = document.body.appendChild(document.createElement('ul'));
for (let i = 0; i < ${count}; i++) list.appendChild(document.createElement('li')).textContent = i;
console.log(String(list.childNodes.length));`;

export const fetches = (count, readsBody) => `for (let i = 0; i < ${count}; i++) {
  fetch('/item/' + i)${readsBody ? '.then((response) => response.text())' : ''}.then(() => console.log('got ' + i));
}`;
