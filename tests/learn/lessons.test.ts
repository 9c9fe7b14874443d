import { describe, expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';
import { parseLesson } from '../../web/learn/lessons/format.ts';
import { lessons } from '../../web/learn/lessons/index.ts';
import { recordingsOf } from '../../web/learn/lessons/recordings.ts';
import { learningPanels } from '../../web/learn/panels.ts';
import { galleryWords } from '../../web/messages/en/gallery.ts';
import { linesOf } from '../support/cases.ts';

const engine = await createEngine();
// The recorder reads the page's text without its line breaks.
const printing = (lines, pageText = '') => JSON.stringify([lines, pageText.replace(/\s/g, '')]);

describe.each(lessons)('$id', ({ id, source, settings, chapter, panel }) => {
  test('gives what real runtimes gave, and races only where they do', async () => {
    const recordings = await recordingsOf(id);
    const own = settings.host ? [settings.host] : ['chromium', 'firefox', 'webkit'];
    expect(Object.keys(recordings)).toEqual(expect.arrayContaining(own));
    for (const [host, recording] of Object.entries(recordings)) {
      const options = { ...settings, host, limits: { realTime: 60_000 } };
      const real = recording.orders.map(({ lines, pageText }) => printing(lines, pageText));
      const run = await engine.run(source, options);
      expect(run.end.reason, host).toBe('idle');
      expect(real, host).toContain(printing(linesOf(run, host), run.pageText));
      run.dispose();
      if (!own.includes(host) && real.length === 1) continue;
      // A lesson's text speaks of one order unless it is about a race, so the list must be exact.
      const { orders } = await engine.orders(source, { ...options, maxRuns: 200, maxTime: 60_000 });
      expect(orders.map((order) => printing(linesOf(order, host), order.pageText)).sort(), host).toEqual(real.sort());
    }
  });

  test('names a chapter and a panel that exist', () => {
    expect(galleryWords.english.chapters).toHaveProperty(chapter);
    expect([undefined, ...learningPanels.map(({ id }) => id)]).toContain(panel);
  });
});

test('the path has at least 30 lessons, each with its own id, and never returns to a chapter', () => {
  expect(new Set(lessons.map(({ id }) => id)).size).toBe(lessons.length);
  expect(lessons.length).toBeGreaterThanOrEqual(30);
  const chapters = lessons.map(({ chapter }) => chapter).filter((chapter, index, all) => chapter !== all[index - 1]);
  expect(chapters).toEqual(Object.keys(galleryWords.english.chapters));
});

test('a lesson is read the same with Windows line ends, and a missing tag is named', () => {
  const file = '/**\n * @title T\n * @chapter node\n * @intro One\n *   two.\n * @explanation E\n */\nrun();\n';
  const lesson = parseLesson('examples/07-a-b.mjs', file);
  expect(lesson).toMatchObject({
    id: 'a-b',
    text: { intro: 'One two.' },
    source: 'run();\n',
    settings: { module: true },
  });
  expect(parseLesson('examples\\07-a-b.mjs', file.replaceAll('\n', '\r\n'))).toEqual(lesson);
  expect(() => parseLesson('x.js', file.replace('@chapter', '@part'))).toThrow('x.js has no @chapter');
});
