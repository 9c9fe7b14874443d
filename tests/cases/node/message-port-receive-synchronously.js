// receiveMessageOnPort takes a message without the loop, and a port without listeners keeps nothing alive.
const { MessageChannel, receiveMessageOnPort } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
port1.postMessage('a');
console.log(receiveMessageOnPort(port2), receiveMessageOnPort(port2));
port1.postMessage('never read');
process.on('exit', () => console.log('exit'));
