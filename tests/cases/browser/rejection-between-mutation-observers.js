// Firefox looks for rejections after each mutation observer.
onunhandledrejection = (event) => { event.preventDefault(); console.log('unhandled'); };
onmessage = ({ data }) => console.log(data);
setTimeout(() => {
  Promise.reject('x');
  for (const name of ['first', 'second']) {
    const node = document.createElement('p');
    new MutationObserver(() => postMessage(name, '*')).observe(node, { attributes: true });
    node.id = name;
  }
}, 80);
