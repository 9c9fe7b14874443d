import { resolve } from 'node:path';

/** A real Node 26. `npm test` installs it here, unless NODE26_BIN names one. */
export const node26 = resolve(process.env.NODE26_BIN ?? 'build/node26/bin/node');
