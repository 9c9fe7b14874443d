// A delay above 2**31-1 emits a warning on the next tick; Node 24 also warns, once each, of negative and NaN delays.
process.removeAllListeners('warning');
process.on('warning', (warning) => console.log(warning.name + ': ' + warning.message.split('\n')[0]));
for (const delay of [2 ** 31, -1, -2, NaN, undefined]) setTimeout(() => {}, delay);
process.nextTick(() => console.log('tick'));
