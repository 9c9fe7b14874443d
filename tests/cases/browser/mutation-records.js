// What the everyday tree, text, class and style operations record.
new MutationObserver((records) => {
  for (const r of records) console.log([r.type, r.target.nodeName, r.attributeName, r.oldValue, r.addedNodes.length, r.removedNodes.length].join());
}).observe(root, { subtree: true, childList: true, attributes: true, characterData: true, attributeOldValue: true, characterDataOldValue: true });
const paragraph = p;
paragraph.firstChild.data = 'new';
paragraph.textContent = 'text';
paragraph.classList.add('a');
paragraph.className = 'a';
paragraph.style.color = 'red';
paragraph.dataset.userId = 1;
paragraph.removeAttribute('class');
paragraph.removeAttribute('class');
root.append('x', document.createElement('b'));
root.prepend(root.lastChild);
root.replaceChild(document.createElement('i'), root.lastChild);
root.innerHTML = '<a></a><a></a>';
paragraph.id = 'removed but still watched';
