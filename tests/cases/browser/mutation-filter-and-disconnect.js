// attributeFilter narrows the records, and disconnect drops those not yet delivered.
const node = document.createElement('div');
new MutationObserver((records) => console.log('filtered ' + records.map((r) => r.attributeName))).observe(node, { attributeFilter: ['title'] });
const dropped = new MutationObserver(() => console.log('not reached'));
dropped.observe(node, { attributes: true });
Promise.resolve().then(() => console.log('promise before'));
node.id = 'x';
node.title = 'y';
Promise.resolve().then(() => console.log('promise after'));
dropped.disconnect();
