// A length without a unit is ignored, and setting what is there already is no mutation.
const observer = new MutationObserver(() => {});
observer.observe(text, { attributes: true });
console.log(JSON.stringify(text.style.cssText));
text.style.width = 20;
text.style.left = 0;
text.style.top = undefined + 'px';
text.style.color = 'red';
text.style.color = 'red';
text.style.opacity = 0.5;
console.log(text.style.cssText + ' ' + [...text.style] + ' ' + observer.takeRecords().length);
