// onerror takes five arguments and cancels by returning true; reportError calls it at once.
onerror = (message, file, line, column, error) => { console.log(message + ' / ' + typeof line + ' / ' + error.message); return true; };
reportError(new TypeError('reported'));
console.log('after reportError');
