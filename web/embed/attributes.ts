import type { RunSettings } from '../../wasm-bindings/index.ts';

const JSON_SETTINGS = ['routes', 'files', 'inputs', 'schedule', 'window', 'limits'] as const;

/** Those of `<loop-scope>`. The Markdown plugins pass on no others. */
export const ATTRIBUTES = [
  'host',
  'module',
  'html',
  'seed',
  ...JSON_SETTINGS,
  'panels',
  'step',
  'theme',
  'lang',
  'autoplay',
  'predict',
  'compare',
  'editable',
  'playground',
] as const;

/** A flag's value is empty. */
export type Attributes = Partial<Record<(typeof ATTRIBUTES)[number], string>>;

export const DEFAULT_PANELS = ['stack', 'queues', 'console'];
/** The panels that have a place of their own. The playground's others share a row of tabs. */
export const CORE_PANELS = [...DEFAULT_PANELS, 'loop'];

/** Templates and frameworks write `autoplay="false"` where HTML would leave the attribute out. */
export const isOn = (flag: string | undefined) => flag !== undefined && flag !== 'false';

/** What the attributes say about the run. The engine checks the values. */
export function settingsFromAttributes(attributes: Attributes): RunSettings {
  const { host, module, html, seed } = attributes;
  const settings: RunSettings = {};
  if (host) settings.host = host.trim().toLowerCase();
  if (html) settings.html = html;
  if (seed) settings.seed = Number(seed);
  if (module !== undefined) settings.module = isOn(module);
  for (const name of JSON_SETTINGS) {
    try {
      if (attributes[name]) settings[name] = JSON.parse(attributes[name]);
    } catch (cause) {
      throw new TypeError(`The ${name} attribute is not valid JSON.`, { cause });
    }
  }
  return settings;
}

/** The attributes that give these settings. */
export function attributesFromSettings(settings: RunSettings): Attributes {
  return Object.fromEntries(
    Object.entries(settings)
      .filter(([, value]) => value !== undefined && value !== '')
      .map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)])
      .filter(([, text]) => text !== '{}' && text !== '[]'),
  );
}
