// An inline module runs after the classic scripts that follow it, and a script sees only the markup before it.
console.log('classic sees the paragraph ' + Boolean(document.querySelector('p')));
addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
