// Messages posted by the page's script, against the document's load events.
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log('port message');
onmessage = () => console.log('window message');
postMessage(null, '*');
port2.postMessage(null);
addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
addEventListener('load', () => console.log('load'));
