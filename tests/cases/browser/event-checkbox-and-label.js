// A label's click clicks its checkbox, which toggles before its listeners and fires input and change after them.
for (const type of ['click', 'input', 'change']) document.addEventListener(type, (event) => console.log(type + ' ' + event.target.id + ' ' + box.checked));
label.click();
box.addEventListener('click', (event) => event.preventDefault());
box.click();
console.log('after a cancelled click ' + box.checked);
off.click();
