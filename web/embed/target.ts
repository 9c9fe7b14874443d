import type { RemoteRun } from '../client/engine.ts';

/** The number of the step that a `Target` names. */
export async function findTarget(run: RemoteRun, target: string | number): Promise<number> {
  const text = String(target).trim();
  if (text === 'start') return 0;
  if (text === 'end') return run.steps - 1;
  if (text && !Number.isNaN(Number(text))) return Number(text);

  const [, printed] = /^output:\s*(.*)$/s.exec(text) ?? [];
  if (printed !== undefined) {
    const { output } = run;
    const found = output.find((line) => line.text === printed) ?? output.find((line) => line.text.includes(printed));
    if (found) return found.step;
    throw new RangeError(`This run never prints ${JSON.stringify(printed)}.`);
  }

  const [, line, times = '1'] = /^line:\s*(\d+)(?:#([1-9]\d*))?$/.exec(text) ?? [];
  if (!line)
    throw new TypeError(`${JSON.stringify(text)} is no step. Write a number, start, end, line:4 or output:text.`);
  let step: number | undefined = -1;
  for (let time = 0; time < Number(times) && step !== undefined; time++) {
    step = await run.ask('findStep', step, 1, { lines: [Number(line)] });
  }
  if (step !== undefined) return step;
  throw new RangeError(`This run starts no statement on line ${line}${times === '1' ? '' : ` ${times} times`}.`);
}
