// `name` and `status` belong to the window, so a top-level `var` does not make a variable of them.
console.log('[' + name + ']');
var name = 5;
var status = false;
console.log(typeof name + ' ' + (name + 1));
console.log(status ? 'truthy' : 'falsy');
setTimeout(function () {
  console.log(this.name);
});
