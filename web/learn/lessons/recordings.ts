import { findLesson } from './index.ts';

/** What a real runtime printed for a lesson, the most frequent order first. */
export interface Recording {
  version: string;
  runs: number;
  orders: { count: number; lines: string[]; pageText?: string }[];
}

const files = import.meta.glob<Record<string, Recording>>('../../../examples/recorded/*.observed.json', {
  import: 'default',
});

/** A lesson's recordings, by host. */
export const recordingsOf = async (lessonId: string) =>
  (await files[`../../../examples/recorded/${lessonId}.observed.json`]?.()) ?? {};

/** One host's recording, with the code and the kind of file that it holds for. */
export async function recordedOutput(lessonId: string, hostId: string) {
  const lesson = findLesson(lessonId);
  const recording = (await recordingsOf(lessonId))[hostId];
  return lesson && recording && { source: lesson.source, module: !!lesson.settings.module, ...recording };
}
