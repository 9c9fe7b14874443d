// beforeExit and exit receive process.exitCode.
process.exitCode = 3;
process.on('beforeExit', (code) => console.log('beforeExit ' + code));
process.once('exit', (code) => { console.log('exit ' + code); process.exitCode = 0; });
