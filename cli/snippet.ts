import { extname } from 'node:path';
import stripJsonComments from 'strip-json-comments';
import { createEngine, type Engine, type Run, type RunSettings, type TimingWindow } from '../wasm-bindings/index.ts';
import { displayName, readText } from './files.ts';
import { messageOf, UsageError } from './terminal.ts';

export interface SnippetFlags
  extends Pick<RunSettings, 'host' | 'module' | 'seed' | 'schedule'>,
    Partial<TimingWindow> {
  html?: string;
  routes?: string;
  files?: string;
  inputs?: string;
  limit?: RunSettings['limits'];
  json?: boolean;
}

export interface Snippet {
  name: string;
  source: string;
  settings: RunSettings;
  engine: Engine;
}

const MODULE_BY_EXTENSION: Record<string, boolean> = { '.mjs': true, '.mts': true, '.cjs': false, '.cts': false };

/** A flag's value is the text itself if it looks like such text, and otherwise names a file. */
const textOf = (value: string, inline: RegExp) => (inline.test(value) ? value : readText(value));

async function jsonOf(flag: string, value: string | undefined) {
  if (value === undefined) return undefined;
  const text = await textOf(value, /^\s*[[{]/);
  try {
    return JSON.parse(stripJsonComments(text, { trailingCommas: true }));
  } catch (error) {
    throw new UsageError(`${flag} is not valid JSON: ${messageOf(error)}`);
  }
}

export const defined = <T extends object>(object: T) =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;

export async function settingsOf(flags: SnippetFlags): Promise<RunSettings> {
  const { host, module, seed, schedule, lateness, io } = flags;
  return defined({
    host,
    module,
    html: flags.html && (await textOf(flags.html, /</)),
    routes: await jsonOf('--routes', flags.routes),
    files: await jsonOf('--files', flags.files),
    inputs: await jsonOf('--inputs', flags.inputs),
    seed,
    schedule,
    window: (lateness ?? io) === undefined ? undefined : defined({ lateness, io }),
    limits: flags.limit,
  });
}

export async function loadSnippet(path: string, flags: SnippetFlags): Promise<Snippet> {
  const source = await readText(path);
  const settings = await settingsOf({ ...flags, module: flags.module ?? MODULE_BY_EXTENSION[extname(path)] });
  return { name: displayName(path), source, settings, engine: await createEngine() };
}

export async function runSnippet(path: string, flags: SnippetFlags): Promise<Snippet & { run: Run }> {
  const snippet = await loadSnippet(path, flags);
  return { ...snippet, run: await snippet.engine.run(snippet.source, snippet.settings) };
}
