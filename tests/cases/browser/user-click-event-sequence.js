// The events of one click on a button, then of one on a field.
for (const type of ['pointerdown', 'mousedown', 'focus', 'focusin', 'blur', 'focusout', 'pointerup', 'mouseup', 'click']) {
  document.body.addEventListener(type, (event) => console.log(type + ' ' + event.target.id), true);
}
