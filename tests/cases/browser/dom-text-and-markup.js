// The everyday ways to read and write text and markup.
out.innerText = 'a\nb';
console.log(out.innerHTML);
out.innerText += '\n\nc';
console.log(JSON.stringify(out.innerText));
console.log(JSON.stringify(list.innerText.trim()) + JSON.stringify(list.textContent));
console.log([...document.querySelectorAll('li')].map((li) => li.matches('.a') + ' ' + li.dataset.n).join());
console.log(document.querySelector('b').closest('ul').children.length + ' ' + out.outerHTML);
out.style.backgroundColor = 'red';
out.style.setProperty('width', '5px');
console.log(out.getAttribute('style') + ' ' + out.classList.toggle('on') + ' ' + String(out));
console.log(JSON.stringify(document.body.innerText));
