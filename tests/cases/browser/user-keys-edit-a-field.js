// The events of typing a letter, deleting it, typing another and pressing Enter in a form.
for (const type of ['keydown', 'keypress', 'input', 'change', 'keyup']) {
  field.addEventListener(type, (event) => console.log([type, event.key, event.keyCode, event.inputType, field.value].join()));
}
form.onsubmit = (event) => { event.preventDefault(); console.log('submit'); };
