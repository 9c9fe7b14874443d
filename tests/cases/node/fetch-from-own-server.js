// fetch reaches a server of the same process, and resumes in the poll phase.
const server = require('http').createServer((request, response) => {
  console.log('request ' + request.url);
  response.setHeader('content-type', 'application/json');
  response.end('{"value":42}');
}).listen(0, async () => {
  const response = await fetch(`http://127.0.0.1:${server.address().port}/data`);
  console.log(response.status, response.ok, response.headers.get('content-type'));
  setTimeout(() => console.log('timeout'), 0);
  console.log(await response.json());
  server.close();
});
