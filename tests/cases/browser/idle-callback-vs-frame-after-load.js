// On a settled page, an idle callback against a frame requested with it.
setTimeout(() => {
  requestIdleCallback(() => console.log('idle'));
  requestAnimationFrame(() => console.log('raf'));
}, 100);
