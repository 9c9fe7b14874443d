// What a form holds, by name and as FormData.
form.pick.add(new Option('b', '2', false, true));
console.log([form.length, form.size.value, form.size.length, form[1].value, form.pick.selectedOptions[0].index].join());
form.elements.size.value = 'l';
const data = new FormData(form);
data.append('note', 2);
data.set('pick', 'c');
console.log(JSON.stringify([...data]) + data.getAll('note') + data.has('agree') + new URLSearchParams(data));
