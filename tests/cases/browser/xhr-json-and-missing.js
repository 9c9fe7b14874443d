// A 404 still fires load; responseType json parses the body.
const xhr = new XMLHttpRequest();
xhr.responseType = 'json';
xhr.onload = () => {
  console.log([xhr.status, xhr.statusText, xhr.response && xhr.response.value, xhr.getResponseHeader('content-type')].join());
  if (xhr.status === 404) return;
  xhr.open('GET', 'missing.txt');
  xhr.send();
};
xhr.open('GET', 'data.json');
xhr.send();
