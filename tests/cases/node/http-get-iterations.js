// A request and its response, with the iteration of each event.
const http = require('http');
let turn = 0;
const log = (text) => console.log(turn + ' ' + text);
(function count() { setImmediate(() => { if (++turn < 12) count(); }); })();
const server = http.createServer((request, response) => {
  log('request ' + request.method + ' ' + request.url);
  for (const event of ['finish', 'close']) response.on(event, () => log('server response ' + event));
  response.end('hello');
}).listen(0, () => {
  const request = http.get({ host: '127.0.0.1', port: server.address().port, path: '/a?b=1' }, (response) => {
    log('response ' + response.statusCode + ' ' + response.headers['content-length']);
    response.on('data', (data) => log('data ' + data));
    response.on('end', () => { log('end'); server.close(() => log('server closed')); });
  });
  for (const event of ['socket', 'finish', 'close']) request.on(event, () => log('client request ' + event));
});
