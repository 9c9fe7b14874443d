import type { Session } from '../client/session.ts';
import type { Verdict } from './predict/judge.ts';

export interface Review extends Verdict {
  /** False if other orders may exist that the guess was not held against. */
  complete: boolean;
}

const reviews = new WeakMap<Session, { review: Review; unsubscribe: () => void }>();

/** The result of the guess that was just checked, during which the run is on show. */
export const reviewOf = (session: Session) => reviews.get(session)?.review;

/** The learner is guessing, or looking at how the guess did. */
export const isPredicting = (session: Session) => session.concealed || reviews.has(session);

export function setPredicting(session: Session, predicting: boolean) {
  reviews.get(session)?.unsubscribe();
  reviews.delete(session);
  session.pause();
  session.set({ concealed: predicting, selection: undefined });
  if (predicting) session.seek(0);
}

/** Shows the run and the result, until the code changes: the next snippet is hidden again before it has run. */
export function startReview(session: Session, review: Review) {
  const { source, opened } = session;
  const unsubscribe = session.subscribe(() => {
    if (session.source !== source || session.opened !== opened) setPredicting(session, true);
  });
  reviews.get(session)?.unsubscribe();
  reviews.set(session, { review, unsubscribe });
  session.set({ concealed: false });
}
