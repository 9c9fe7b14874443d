// A 0 ms timer set by one inline script, against the next inline script.
console.log('second script');
