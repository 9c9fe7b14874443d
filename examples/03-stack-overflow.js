/**
 * @title The stack has a limit
 * @chapter stack
 * @intro A thread gets one stack, of a fixed size. `dive` calls itself and never returns, so its frames pile up.
 *   Drag the scrubber to see how high.
 * @explanation When the stack is full, the next call throws. The error unwinds every frame until it meets the
 *   `catch`. How deep that is differs from engine to engine.
 */
function dive(depth) {
  dive(depth + 1);
}

try {
  console.log('diving');
  dive(1);
  console.log('reached the bottom');
} catch (error) {
  console.log('stack overflow');
}
