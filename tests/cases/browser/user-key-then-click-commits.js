// Leaving an edited field fires change before blur, and Enter on a button clicks it.
for (const type of ['change', 'blur', 'mousedown', 'click']) document.body.addEventListener(type, (event) => console.log(type + ' ' + event.target.id), true);
