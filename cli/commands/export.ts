import { existsSync } from 'node:fs';
import { cp, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { cannot } from '../files.ts';
import { siteFolder } from '../site.ts';
import { safe, UsageError } from '../terminal.ts';

export async function action(folder: string, { force }: { force?: boolean }): Promise<void> {
  const site = siteFolder();
  const taken = (await readdir(site)).filter((name) => existsSync(join(folder, name)));
  if (taken.length > 0 && !force) {
    throw new UsageError(`${folder} already holds ${taken.join(', ')}; choose another folder, or pass --force`);
  }
  await cp(site, folder, { recursive: true }).catch(cannot(`write ${folder}`));
  console.log(safe(`Wrote the site to ${folder}. Serve it over HTTP, under any path; embed.js is the embed's script.`));
}
