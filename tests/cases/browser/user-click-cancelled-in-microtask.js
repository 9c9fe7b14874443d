// A microtask can still cancel a user's click, but comes too late for click().
box.addEventListener('click', async (event) => {
  await null;
  event.preventDefault();
  setTimeout(() => console.log('trusted ' + event.isTrusted + ', checked ' + box.checked), 0);
});
box.addEventListener('change', () => console.log('change'));
box.click();
