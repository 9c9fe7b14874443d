import type { Session } from '../../client/session.ts';
import { recall, store } from '../../playground/storage.ts';
import type { Lesson } from './format.ts';
import { lessons } from './index.ts';

/** The ids of the lessons that were opened in this browser. */
export const openedLessons = (): unknown[] => [recall('lessons') ?? []].flat();

export function openLesson(session: Session, { id, source, settings }: Lesson) {
  store('lessons', [...new Set([...openedLessons(), id])]);
  // A lesson for any host stays on the reader's browser if one is chosen, since some lessons need a page.
  const host = session.run?.host.family === 'browser' ? session.run.host.id : undefined;
  return session.open({ source, settings: { host, ...settings }, lesson: id }, 'picked');
}

/** Opens the first lesson that has not been opened yet. */
export function startLessons(session: Session) {
  const opened = openedLessons();
  const next = lessons.find(({ id }) => !opened.includes(id)) ?? lessons[0];
  return next && openLesson(session, next);
}
