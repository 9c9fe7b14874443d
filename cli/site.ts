import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { UsageError } from './terminal.ts';

/** The built playground and embed files. */
export function siteFolder(): string {
  const folder = fileURLToPath(new URL('dist/site', import.meta.resolve('loopscope/package.json')));
  if (!existsSync(folder)) throw new UsageError('the site is not built; run `npm run build`');
  return folder;
}
