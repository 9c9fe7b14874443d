import assert from 'node:assert/strict';
import { trace as traceWithEngine262 } from './engine262.ts';
import { atLeast, atMost, fastest, milliseconds, row } from './measure.ts';
import * as programs from './programs.ts';

// Nothing folds, so the trace is full.
const limits = { loopTurns: 1e9, steps: 20e6, realTime: 600_000 };
const runOnce = async (engine, source, options = {}) => (await engine.run(source, { limits, ...options })).dispose();

export async function* againstEngine262(engine) {
  for (const [name, source, least, ours, theirs] of [
    ['A 10-line puzzle', programs.puzzle, 15, { rounds: 20, calls: 100 }, { rounds: 20, calls: 5 }],
    ['fib(20)', programs.fibonacci(20), 300, { rounds: 30 }, { rounds: 3 }],
    ['2,000 thens', programs.thens(2000), 40, { rounds: 30 }, { rounds: 5 }],
    ['2,000 awaits', programs.awaits(2000), 40, { rounds: 30 }, { rounds: 5 }],
  ]) {
    const run = await engine.run(source, { limits });
    assert.deepEqual(
      run.output.map(({ text }) => text),
      traceWithEngine262(source).lines,
    );
    run.dispose();
    const loopscope = await fastest(() => runOnce(engine, source), ours);
    const baseline = await fastest(() => traceWithEngine262(source), theirs);
    yield atLeast(
      `${name}, against engine262`,
      baseline / loopscope,
      least,
      `${milliseconds(loopscope)} and ${milliseconds(baseline)}`,
    );
  }
}

export async function* scaling(engine) {
  for (const [name, program, count] of [
    ['steps', programs.calls, 25_000],
    ['timers, with rising delays', (count) => programs.timers(count, 'i'), 3000],
    ['timers, with scattered delays', programs.timers, 3000],
    ['promises', programs.thens, 3000],
    ['promises that scattered timers resolve', programs.sleeps, 3000],
    ['DOM nodes', programs.nodes, 1000],
  ]) {
    const measure = async (size) => {
      const run = await engine.run(program(size), { limits });
      assert.equal(run.end.reason, 'idle');
      run.dispose();
      return { bytes: run.traceBytes, time: await fastest(() => runOnce(engine, program(size)), { rounds: 15 }) };
    };
    const [small, large] = [await measure(count), await measure(10 * count)];
    yield atMost(
      `Ten times the ${name}: time`,
      large.time / small.time,
      12,
      `${milliseconds(small.time)} and ${milliseconds(large.time)}`,
    );
    yield atMost(`Ten times the ${name}: trace memory`, large.bytes / small.bytes, 12);
  }
}

export async function* longTraces(engine) {
  for (const [name, program, count] of [
    ['calls', programs.calls, 340_000],
    ['thens', programs.thens, 80_000],
  ]) {
    const [short, long] = [
      await engine.run(program(count / 100), { limits }),
      await engine.run(program(count), { limits }),
    ];
    const perStep = long.traceBytes / long.steps;
    yield row(
      `Trace memory, ${name}`,
      `${perStep.toFixed(1)} bytes a step`,
      `${long.steps.toLocaleString('en')} steps`,
      '≤ 48',
      perStep <= 48,
    );
    const seek = (run) => {
      let seeks = 0;
      return fastest(() => run.stateAt((seeks++ * 245_489) % run.steps), { calls: 2000 });
    };
    const [near, far] = [await seek(short), await seek(long)];
    yield atMost(
      `Seeking in a million steps against 10,000, ${name}`,
      far / near,
      2,
      `${milliseconds(near)} and ${milliseconds(far)}`,
    );
    short.dispose();
    long.dispose();
  }
}

export async function* search(engine) {
  const source = programs.fetches(6, false);
  const plain = await fastest(() => runOnce(engine, source), { calls: 50 });
  const searchAll = () => engine.orders(source, { maxTime: 60_000 });
  const found = await searchAll();
  const time = await fastest(searchAll, { rounds: 3 });
  assert.equal(found.orders.length, 720);
  assert.ok(found.complete);
  yield row(
    'All 720 orders of six fetches',
    `${Math.round(time / plain)} plain runs`,
    `${found.runs} schedules, ${milliseconds(time)}`,
    '< 1,500',
    time / plain < 1500,
  );

  const withBodies = await engine.orders(programs.fetches(6, true));
  const state = withBodies.complete ? 'complete' : 'cut short at the default limit';
  yield row(
    'The same, reading their bodies',
    `${withBodies.orders.length} orders`,
    `${withBodies.runs} schedules, ${state}`,
  );
}
