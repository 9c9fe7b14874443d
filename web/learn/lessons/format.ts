import type { RunSettings } from '../../../wasm-bindings/index.ts';

export interface LessonText {
  title: string;
  /** What to look for. It must not give the output away. */
  intro: string;
  explanation: string;
}

export interface Lesson {
  /** The file's name, without its number and extension. */
  id: string;
  chapter: string;
  text: LessonText;
  /** The panel that shows its point best. */
  panel: string | undefined;
  /** Milliseconds for which a real runtime must be watched. */
  watch: number | undefined;
  source: string;
  settings: RunSettings;
}

const HEADER = /^\/\*\*\n( \* @title .*?)\n \*\/\n/s;

export const isLesson = (content: string) => content.startsWith('/**\n * @title ');

/** Reads a file of examples/: a comment of `@tag value` entries, then the code. */
export function parseLesson(path: string, content: string): Lesson {
  const [header = '', entries = ''] = HEADER.exec(content.replaceAll('\r\n', '\n')) ?? [];
  const tags = new Map(
    entries.split(/^ \* @/m).map((entry) => {
      const [tag, ...words] = entry.replace(/^ \*/gm, '').trim().split(/\s+/);
      return [tag, words.join(' ')];
    }),
  );
  const required = (tag: string) => {
    const value = tags.get(tag);
    if (!value) throw new Error(`The lesson ${path} has no @${tag}.`);
    return value;
  };
  return {
    id: path.replace(/^(.*[\\/])?\d+-|\.m?js$/g, ''),
    text: { title: required('title'), intro: required('intro'), explanation: required('explanation') },
    chapter: required('chapter'),
    panel: tags.get('panel'),
    watch: Number(tags.get('watch')) || undefined,
    source: content.replaceAll('\r\n', '\n').slice(header.length),
    settings: { ...JSON.parse(tags.get('settings') ?? '{}'), ...(path.endsWith('.mjs') && { module: true }) },
  };
}
