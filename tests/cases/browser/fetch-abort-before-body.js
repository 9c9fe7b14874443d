// Aborting after the response has arrived makes reading its body reject.
const controller = new AbortController();
fetch('data.txt', { signal: controller.signal }).then((response) => {
  controller.abort();
  return response.text();
}).then((text) => console.log('body ' + text), (error) => console.log('rejected ' + error.name));
