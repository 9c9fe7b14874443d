// A submit button's click fires submit on its form before click() returns.
form.addEventListener('submit', (event) => { event.preventDefault(); console.log('submit ' + event.submitter.id + ' ' + form.elements.word.value); });
go.addEventListener('click', () => console.log('click'));
go.click();
form.requestSubmit(go);
console.log('end');
