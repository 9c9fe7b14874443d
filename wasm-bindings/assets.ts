// Reads the files that ship beside this module: from the disk in Node, and otherwise from where it was served.

const readFromDisk = (url: URL) => new Uint8Array(process.getBuiltinModule('node:fs').readFileSync(url)).buffer;

async function download(url: URL): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Loopscope could not load ${url} (status ${response.status}).`);
  return response;
}

export const readAsset = async (url: URL): Promise<ArrayBuffer> =>
  url.protocol === 'file:' ? readFromDisk(url) : (await download(url)).arrayBuffer();

export async function compileAsset(url: URL): Promise<WebAssembly.Module> {
  if (url.protocol === 'file:') return WebAssembly.compile(readFromDisk(url));
  // Compiling while it downloads needs this type, which not every static host sends.
  const headers = { 'content-type': 'application/wasm' };
  return WebAssembly.compileStreaming(new Response((await download(url)).body, { headers }));
}
