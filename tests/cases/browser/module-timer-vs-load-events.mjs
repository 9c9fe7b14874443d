// A module's 0 ms timer against the document's load events.
setTimeout(() => console.log('timeout'), 0);
addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
addEventListener('load', () => console.log('load'));
