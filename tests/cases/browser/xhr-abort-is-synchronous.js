// abort() fires its events before it returns, and leaves the request unsent.
const xhr = new XMLHttpRequest();
for (const type of ['readystatechange', 'loadstart', 'abort', 'error', 'load', 'loadend']) xhr.addEventListener(type, () => console.log(type + ' ' + xhr.readyState));
xhr.open('GET', 'data.txt');
xhr.send();
xhr.abort();
console.log('after abort ' + xhr.readyState);
