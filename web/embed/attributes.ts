import type { RunSettings } from '../../wasm-bindings/index.ts';

/** Those of `<loop-scope>`. The Markdown plugins pass on no others. */
export const ATTRIBUTES = [
  'host',
  'module',
  'html',
  'routes',
  'files',
  'inputs',
  'seed',
  'panels',
  'step',
  'theme',
  'lang',
  'autoplay',
  'predict',
  'compare',
  'editable',
] as const;

/** What the attributes say about the run. The engine checks the values. */
export function settingsFromAttributes(attributes: Record<string, string | undefined>): RunSettings {
  const { host, module, html, seed } = attributes;
  const settings: RunSettings = {};
  if (host) settings.host = host;
  if (html) settings.html = html;
  if (seed) settings.seed = Number(seed);
  if (module !== undefined) settings.module = module !== 'false';
  for (const name of ['routes', 'files', 'inputs'] as const) {
    try {
      if (attributes[name]) settings[name] = JSON.parse(attributes[name]);
    } catch (cause) {
      throw new TypeError(`The ${name} attribute is not valid JSON.`, { cause });
    }
  }
  return settings;
}
