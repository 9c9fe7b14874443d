// A file is piped into a response.
const http = require('http');
const server = http.createServer((request, response) => {
  request.on('close', () => console.log('request close'));
  response.on('finish', () => console.log('response finish'));
  require('fs').createReadStream(__filename, { end: 8 }).pipe(response);
}).listen(0, () => {
  let body = '';
  http.get({ host: '127.0.0.1', port: server.address().port }, (response) => {
    response.on('data', (chunk) => { body += chunk; }).on('end', () => { server.close(); });
  });
  process.on('exit', () => console.log(body));
});
