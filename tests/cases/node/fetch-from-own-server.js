// fetch reaches a server of the same process, and resumes in the poll phase.
// The recorder answers from routes if it sees a call by that name.
const realFetch = fetch;
const server = require('http').createServer((request, response) => {
  console.log('request ' + request.url);
  response.setHeader('content-type', 'application/json');
  response.end('{"value":42}');
}).listen(0, async () => {
  const response = await realFetch(`http://127.0.0.1:${server.address().port}/data`);
  console.log(response.status, response.ok, response.headers.get('content-type'));
  setTimeout(() => console.log('timeout'), 0);
  console.log(await response.json());
  server.close();
});
