import sirv from 'sirv';
import { cannot } from '../files.ts';
import { listen } from '../listen.ts';
import { siteFolder } from '../site.ts';
import { colors } from '../terminal.ts';

const USUAL_PORT = 4173;

export async function action({ port }: { port?: number }): Promise<void> {
  const files = sirv(siteFolder(), {
    dev: true,
    etag: true,
    // Lets a draft article on another port load embed.js from here.
    setHeaders: (response) => response.setHeader('access-control-allow-origin', '*'),
  });
  const { url } = await listen(files, port ?? USUAL_PORT).catch(
    port === undefined ? () => listen(files) : cannot(`listen on port ${port}`),
  );
  console.log(`Loopscope is at ${colors.cyan(`${url}/`)} ${colors.dim('(Ctrl+C stops it)')}`);
}
