// A request body arrives as data events after the request event; the answer is sent in chunks.
const http = require('http');
const server = http.createServer((request, response) => {
  console.log('request', request.method, request.headers['x-name']);
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
  setImmediate(() => console.log('immediate'));
  request.on('data', (data) => console.log('server data ' + data));
  request.on('end', () => {
    console.log('server end');
    response.writeHead(201, { 'Content-Type': 'text/plain' });
    response.write('one');
    setTimeout(() => response.end('two'), 60);
  });
}).listen(0, () => {
  http.request({ host: '127.0.0.1', port: server.address().port, method: 'POST', headers: { 'X-Name': 'loop' } }, (response) => {
    console.log(response.statusCode, response.statusMessage, response.headers['content-type'], response.headers['transfer-encoding']);
    response.on('data', (data) => console.log('client data ' + data));
    response.on('end', () => { console.log('client end'); server.close(); });
  }).end('body');
});
