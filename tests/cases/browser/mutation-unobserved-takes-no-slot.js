// A mutation that no observer wants, before a promise job and then one that is wanted.
const watched = document.createTextNode('0');
new MutationObserver(() => console.log('observer')).observe(watched, { characterData: true });
document.body.append(document.createElement('p'));
Promise.resolve().then(() => console.log('promise'));
watched.data = '1';
