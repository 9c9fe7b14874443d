// An inline handler sees its element, its form and the document before the globals.
var value = 'global';
function remove() { console.log('global remove'); }
function modify() { console.log('global modify'); }
go.click();
console.log(go.title + ' ' + typeof window.title);
