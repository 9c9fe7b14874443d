import { defineMessages } from '../../messages/index.ts';
import { parseLesson } from './format.ts';

const files = import.meta.glob<string>('../../../examples/[0-9]*.{js,mjs}', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** In the order of the path. */
export const lessons = Object.entries(files)
  .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
  .map(([path, content]) => parseLesson(path, content));

export const findLesson = (id: string | undefined) => lessons.find((lesson) => lesson.id === id);

/** The lessons' own English, as a catalogue that can be translated. */
export const lessonTexts = defineMessages('lessons', Object.fromEntries(lessons.map(({ id, text }) => [id, text])));
