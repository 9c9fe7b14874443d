// A user's click runs each listener from an empty stack, so microtasks run between them.
new MutationObserver(() => console.log('mutation')).observe(outer, { attributes: true });
for (const element of [inner, outer]) {
  element.addEventListener('click', (event) => {
    console.log('listener ' + element.id + ' ' + event.isTrusted);
    setTimeout(() => console.log('timer ' + element.id), 0);
    Promise.resolve().then(() => console.log('microtask ' + element.id));
    outer.dataset.last = element.id;
  });
}
