/**
 * @title Execution contexts
 * @chapter stack
 * @intro Each frame on the stack is an execution context: the `this`, arguments and local variables of one call.
 *   Step into `total`, and select its frame.
 * @explanation Every call gets a fresh context, so the two calls of `total` share no `count` or `sum`. The script
 *   runs in the global context, which outlives them both.
 * @panel heap
 */
const cart = {
  price: 4,
  total(count) {
    const sum = this.price * count;
    return sum;
  },
};

console.log('two cost', cart.total(2));
console.log('five cost', cart.total(5));
