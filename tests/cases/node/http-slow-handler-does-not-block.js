// A handler that waits lets a later request pass it.
const http = require('http');
const server = http.createServer((request, response) => {
  setTimeout(() => response.end(request.url), request.url === '/slow' ? 90 : 10);
}).listen(0, () => {
  let left = 2;
  for (const path of ['/slow', '/quick']) {
    http.get(`http://127.0.0.1:${server.address().port}${path}`, (response) => {
      response.on('data', (data) => console.log('got ' + data)).on('end', () => --left || server.close());
    });
  }
});
