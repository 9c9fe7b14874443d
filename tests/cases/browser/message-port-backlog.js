// A message that is posted while its port has another waiting, against a later window message.
const { port1, port2 } = new MessageChannel();
onmessage = () => console.log('window');
port1.onmessage = ({ data }) => {
  console.log('port ' + data);
  if (data === 2) port2.postMessage(4);
  if (data === 3) postMessage(null, '*');
};
setTimeout(() => [1, 2, 3].forEach((n) => port2.postMessage(n)), 60);
