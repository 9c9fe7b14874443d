// An onclick handler keeps the place of its first assignment, and cancels the event by returning false.
go.addEventListener('click', () => console.log('listener'));
go.click();
go.onclick = () => { console.log('property'); return false; };
console.log('not cancelled ' + go.dispatchEvent(new MouseEvent('click', { cancelable: true })));
go.onclick = null;
go.onclick = () => console.log('assigned afresh');
go.click();
