// A script inserted through innerHTML never runs, and an inserted element runs only once.
document.body.insertAdjacentHTML('beforeend', '<div></div>');
const holder = document.querySelector('div');
holder.innerHTML = '<script>console.log("not reached")<' + '/script>';
const script = document.createElement('script');
script.textContent = 'console.log("ran")';
holder.append(script);
document.body.append(script);
console.log('end');
