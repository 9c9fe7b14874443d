/**
 * @title Two chains
 * @chapter promises
 * @intro Each `then` returns a new promise, which settles when its callback returns. Here two chains start
 *   together.
 * @explanation Only the first link of each chain is queued at the start. Each link queues the next at the back
 *   when it returns, so the chains take turns.
 * @panel promises
 */
Promise.resolve()
  .then(() => console.log('wash'))
  .then(() => console.log('dry'))
  .then(() => console.log('fold'));

Promise.resolve()
  .then(() => console.log('chop'))
  .then(() => console.log('fry'));
