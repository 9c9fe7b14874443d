import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';
import { findLesson } from '../../web/learn/lessons/index.ts';
import { Chart } from '../../web/learn/timeline/chart.ts';
import { Viewport } from '../../web/learn/timeline/viewport.ts';
import { MAX_SPANS, timelineSvg } from '../../web/learn/timeline-svg.ts';
import { loadHostWords } from '../../web/messages/hosts.ts';
import { Narrator } from '../../web/messages/narrator.ts';

const engine = await createEngine();

async function draw(source, settings = {}, scale = 'readable') {
  const run = await engine.run(source, { ...settings, limits: { realTime: 60_000, ...settings.limits } });
  const spans = run.timeline({ maxSpans: MAX_SPANS });
  const narrator = new Narrator({ ...run, words: await loadHostWords(run.host.family) }, 'en');
  const chart = new Chart(run, spans, narrator, 'en', scale);
  const shares = spans
    .filter(({ state }) => state === 'running')
    .map((span) => chart.axis.at(span.endStep, span.endTime) - chart.axis.at(span.startStep, span.startTime));
  return { run, chart, shares, svg: timelineSvg(run, spans, narrator, { scale }) };
}

test('microseconds of work between long waits stay readable, unless drawn to scale', async () => {
  const source = 'setTimeout(() => setTimeout(function last() {}, 60000), 2000)';
  const { shares, svg } = await draw(source);
  expect(Math.min(...shares)).toBeGreaterThan(0.05);
  expect(svg).toContain('idle 2,000 ms');
  expect(svg).toContain('idle 60,000 ms');
  expect(Math.max(...(await draw(source, {}, 'true')).shares)).toBeLessThan(1e-6);
});

test.each([
  ['late-timer', ['script: blocks for 300 ms', expect.stringMatching(/^check: 25[01] ms late$/)]],
  ['starvation', ['500 microtasks in a row hold up the loop']],
  ['await-together', []],
  ['intervals', []],
  ['poll', []],
])('the findings of %s', async (id, findings) => {
  const { source, settings } = findLesson(id);
  const { chart, svg } = await draw(source, settings);
  expect(chart.summary().map(({ text }) => text)).toEqual(findings);
  for (const { text } of chart.summary()) expect(svg).toContain(text);
});

test('microtasks that hold nothing up, or that alternate with tasks, are no starvation', async () => {
  for (const source of [
    'setTimeout(() => {}, 100); for (let i = 0; i < 300; i++) queueMicrotask(() => {})',
    'for (let i = 0; i < 3000; i++) setTimeout(() => queueMicrotask(() => {}))',
  ]) {
    expect((await draw(source)).chart.findings().filter(({ kind }) => kind === 'starving')).toEqual([]);
  }
});

test('a million steps make a small picture, in which the script and the starved timer still show', async () => {
  const source = 'setTimeout(() => {}); (function again() { queueMicrotask(again); })()';
  const { run, chart, shares, svg } = await draw(source, { limits: { steps: 1_100_000 } });
  expect(run.steps).toBeGreaterThan(1_000_000);
  expect(svg.length).toBeLessThan(400_000);
  expect(shares[0]).toBeGreaterThan(0.005);
  expect(chart.summary().map(({ finding }) => finding.kind)).toEqual(['starving', 'late']);
});

test('every step has its own place, from which scrubbing leads back to it', async () => {
  const { run, chart } = await draw(findLesson('await-together').source);
  const steps = Array.from({ length: run.steps }, (_, step) => step);
  expect(steps.map((step) => chart.axis.stepAt(chart.axis.at(step)))).toEqual(steps);
});

test('the snippet’s text stays text, and a run of one step is drawn too', async () => {
  const name = JSON.stringify('</text><script>"&\u0001\ud800');
  const { svg } = await draw(`setTimeout({ [${name}]() { console.log(${name}) } }[${name}], 5)`);
  expect(svg).toContain('&#60;/text&#62;&#60;script&#62;&#34;&#38;');
  expect(svg).not.toMatch(/<script|\p{Cc}|\p{Cs}/u);
  for (const scale of ['readable', 'true']) expect((await draw('(', {}, scale)).svg).not.toMatch(/NaN|Infinity/);
});

test('zooming keeps the point under the pointer, and the view within the run', () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(share, share, share, fc.double({ min: 1, max: 50, noNaN: true }), (from, size, at, factor) => {
      const view = new Viewport(from, size);
      expect(view.zoomed(factor, at).at(at)).toBeCloseTo(view.at(at), 8);
      const out = view.zoomed(1 / factor, at);
      expect(out.from >= 0 && out.to <= 1 + 1e-12).toBe(true);
    }),
    { seed: 1 },
  );
});
