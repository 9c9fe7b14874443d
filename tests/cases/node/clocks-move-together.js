// hrtime, performance.now and Date.now all see a timer's delay.
const { performance } = require('perf_hooks');
const start = [process.hrtime(), process.hrtime.bigint(), performance.now(), Date.now()];
setTimeout(() => {
  const [seconds, nanoseconds] = process.hrtime(start[0]);
  const spans = [seconds * 1e3 + nanoseconds / 1e6, Number(process.hrtime.bigint() - start[1]) / 1e6, performance.now() - start[2], Date.now() - start[3]];
  console.log(spans.map((span) => span > 25 && span < 1000).join());
}, 30);
