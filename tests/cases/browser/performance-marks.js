// Marks and measures.
performance.mark('start', { startTime: 1 });
performance.mark('end', { startTime: 5 });
const { entryType, duration } = performance.measure('span', 'start', 'end');
performance.clearMarks('start');
console.log([entryType, duration, performance.getEntriesByType('mark').length, performance.getEntriesByName('span').length].join());
try { performance.measure('span', 'start'); } catch (error) { console.log(error.name); }
