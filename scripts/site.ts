import { build, type Plugin } from 'vite';

/** Builds dist/site, and returns the files that went into it. */
export async function buildSite(): Promise<string[]> {
  const inputs: string[] = [];
  const listInputs = (): Plugin => ({
    name: 'list-inputs',
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        const ids = file.type === 'chunk' ? file.moduleIds : file.originalFileNames;
        // A plugin that bundles by itself lists what it took in `meta.inputs`.
        inputs.push(...ids, ...ids.flatMap((id) => this.getModuleInfo(id)?.meta.inputs ?? []));
      }
    },
  });
  await build({ logLevel: 'warn', plugins: [listInputs()], worker: { plugins: () => [listInputs()] } });
  return inputs;
}
