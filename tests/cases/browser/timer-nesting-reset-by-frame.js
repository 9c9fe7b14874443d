// An animation frame resets the timer nesting level.
(function nest(n) {
  if (n < 14) return setTimeout(nest, 0, n + 1);
  requestAnimationFrame(() => {
    setTimeout(() => console.log('3 ms'), 3);
    setTimeout(() => console.log('0 ms'), 0);
  });
})(0);
