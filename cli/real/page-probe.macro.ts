import { buildSync } from 'esbuild';

/** page-probe.ts as one script, which declares `probe`. The build replaces this module with that text. */
export default buildSync({
  entryPoints: [`${import.meta.dirname}/page-probe.ts`],
  bundle: true,
  minify: true,
  globalName: 'probe',
  write: false,
}).outputFiles[0]?.text;
