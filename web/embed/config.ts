import type { RunSettings } from '../../wasm-bindings/index.ts';
import { type Attributes, CORE_PANELS, DEFAULT_PANELS, isOn, settingsFromAttributes } from './attributes.ts';
import { readCodeBlocks } from './read-code.ts';

const THEMES = ['page', 'system', 'light', 'dark'];

/** What the author asked for, through the element's attributes and content. */
export interface Config {
  source: string;
  settings: RunSettings;
  /** The core panels that show, and the others. */
  panels: string[];
  extras: string[];
  compare: string[];
  step: string;
  theme: string;
  languages: string[];
  autoplay: boolean;
  predict: boolean;
  editor?: 'rich' | 'plain';
  playground?: string;
  /** Why this can't be run. The rest is still good for showing the code. */
  mistake?: Error;
}

const words = (list = '') => [...new Set(list.toLowerCase().match(/[^\s,]+/g))];

/** The playground lies beside embed.js, unless a bundler has moved that file. */
function playgroundUrl(given: string | undefined): string | undefined {
  const { href, pathname } = new URL(import.meta.url);
  if (!given) return pathname.endsWith('/embed.js') ? new URL('index.html', href).href : undefined;
  if (!isOn(given)) return undefined;
  const url = URL.parse(given, document.baseURI);
  if (!url?.protocol.startsWith('http')) throw new TypeError('The playground attribute is not a web address.');
  return url.href;
}

/** `source` stands in for the element's code block. */
export function readConfig(element: Element, source?: string): Config {
  const attributes: Attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const blocks = readCodeBlocks(element);
  const markup = blocks.length > 1 ? blocks.find((text) => text.startsWith('<')) : undefined;
  const compare = words(attributes.compare);
  const predict = isOn(attributes.predict);
  const listed = attributes.panels === undefined ? DEFAULT_PANELS : words(attributes.panels);
  const panels = new Set([...(compare.length ? ['compare'] : []), ...listed, ...(predict ? ['console'] : [])]);
  // It always shows, but naming it is no mistake.
  panels.delete('code');
  const config: Config = {
    source: source ?? blocks.find((text) => text !== markup) ?? '',
    settings: {},
    panels: [...panels].filter((name) => CORE_PANELS.includes(name)),
    extras: [...panels].filter((name) => !CORE_PANELS.includes(name)),
    compare,
    step: attributes.step || 'start',
    theme: attributes.theme?.toLowerCase() || 'page',
    languages: [attributes.lang ?? '', element.parentElement?.closest('[lang]')?.getAttribute('lang') ?? ''],
    autoplay: isOn(attributes.autoplay),
    predict,
    editor: attributes.editable === 'plain' ? 'plain' : isOn(attributes.editable ?? '') ? 'rich' : undefined,
  };
  try {
    config.settings = settingsFromAttributes({ html: markup, ...attributes });
    config.playground = playgroundUrl(attributes.playground);
    if (!THEMES.includes(config.theme)) throw new TypeError(`The theme attribute is none of ${THEMES.join(', ')}.`);
  } catch (error) {
    config.mistake = error as Error;
  }
  return config;
}
