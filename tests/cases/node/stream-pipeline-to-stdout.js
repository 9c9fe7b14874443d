// A pipeline may end in standard output.
const { PassThrough, pipeline } = require('stream');
const source = new PassThrough();
pipeline(source, process.stdout, () => {});
process.stdout.write('first\n');
source.end('second\n');
