/** Reads one of the files that ship beside this module. */
export async function readAsset(url: URL): Promise<ArrayBuffer> {
  if (url.protocol === 'file:') {
    // The name is a variable so that bundlers for the web leave it alone.
    const files = 'node:fs/promises';
    const { readFile }: typeof import('node:fs/promises') = await import(
      /* @vite-ignore */ /* webpackIgnore: true */ files
    );
    return new Uint8Array(await readFile(url)).buffer;
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Loopscope could not load ${url} (status ${response.status}).`);
  return response.arrayBuffer();
}
