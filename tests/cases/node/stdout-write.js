// stdout.write prints at once, joins partial lines, and calls back on a tick.
process.stdout.write('one, ');
process.stdout.write('two\nthree, ', () => console.log('written'));
process.nextTick(() => console.log('tick'));
console.log('four');
