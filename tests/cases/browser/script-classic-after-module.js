// With a classic script after it, even WebKit runs a module's microtasks before DOMContentLoaded.
document.addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
console.log('classic');
