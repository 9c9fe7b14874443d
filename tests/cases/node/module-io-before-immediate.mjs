// A request and an immediate started by a module: where the module body runs in the loop decides their order.
import { stat } from 'node:fs';
stat('.', () => console.log('stat'));
setImmediate(() => console.log('immediate'));
const end = Date.now() + 20;
while (Date.now() < end) {}
