// click() inside a user's click defers microtasks until the outer listener has returned.
for (const n of [1, 2]) b.addEventListener('click', () => { console.log('b' + n); queueMicrotask(() => console.log('microtask b' + n)); });
a.addEventListener('click', () => { b.click(); console.log('a1'); });
a.addEventListener('click', () => console.log('a2'));
