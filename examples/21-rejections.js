/**
 * @title Errors in a chain
 * @chapter promises
 * @intro The first callback throws. Watch the rejection travel down the chain.
 * @explanation A link with no handler for a rejection passes it on, which still takes a microtask. `catch` handles
 *   it and fulfils its own promise, so the chain goes on as normal.
 * @panel promises
 */
Promise.resolve()
  .then(function pay() {
    throw new Error('card declined');
  })
  .then(function ship() {
    console.log('shipped');
  })
  .catch(function report(error) {
    console.log(error.message);
  })
  .then(function close() {
    console.log('order closed');
  });
