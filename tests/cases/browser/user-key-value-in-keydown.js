// In keydown and its microtasks a field still has its old value; a timer sees the new one. A cancelled key types nothing.
field.addEventListener('keydown', (event) => {
  if (event.key === 'x') event.preventDefault();
  queueMicrotask(() => console.log('microtask [' + field.value + ']'));
  setTimeout(() => console.log('timer [' + field.value + ']'), 50);
});
