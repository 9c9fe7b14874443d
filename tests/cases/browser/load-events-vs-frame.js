// The first animation frame against the document's load events.
requestAnimationFrame(() => console.log('raf'));
addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
addEventListener('load', () => console.log('load'));
