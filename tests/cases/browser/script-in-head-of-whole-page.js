// A script in the head runs before there is a body, and one in a template only once a copy is inserted.
console.log('body: ' + document.head.querySelectorAll('title').length);
document.body.append(later.content.cloneNode(true));
