// Each write makes a new text node, and leaves the old one as it was.
text.textContent = 'a';
text.textContent = 'b';
const old = text.firstChild;
text.textContent = 'c';
text.innerHTML = 4;
console.log([old.data, old.isConnected, text.textContent].join());
text.innerText = 'd';
text.append('e');
text.innerText = 'f';
console.log(text.childNodes.length + text.innerHTML);
text.textContent = 'g';
new MutationObserver(([{ removedNodes }]) => console.log(removedNodes[0].data)).observe(text, { childList: true });
text.textContent = 'h';
