// An invalid field gets an event, and keeps the form from being submitted.
form.addEventListener('invalid', ({ target }) => console.log('invalid ' + target.id), true);
form.onsubmit = () => (console.log('submit'), false);
form.requestSubmit();
[mail.value, count.value, code.value, must.value] = ['a@b.c', 2, 'abc', 'x'];
console.log(String(form.checkValidity()));
form.requestSubmit();
