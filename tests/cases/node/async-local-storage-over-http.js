const { AsyncLocalStorage } = require('async_hooks');
const http = require('http');

const storage = new AsyncLocalStorage();
const log = (where) => console.log(`${where}: ${storage.getStore()}`);
const agent = new http.Agent({ keepAlive: true });
const server = http.createServer((_, response) => {
  log('request');
  response.end('hello');
});

function ask(name, next) {
  storage.run(name, () =>
    http.get({ host: '127.0.0.1', port: server.address().port, agent }, (response) => {
      log('response');
      response.on('data', () => log('data'));
      response.on('end', () => setTimeout(next, 5));
    }),
  );
}

const finish = () => {
  agent.destroy();
  server.close();
};
storage.run('server', () => server.listen(0, '127.0.0.1', () => ask('first', () => ask('second', finish))));
