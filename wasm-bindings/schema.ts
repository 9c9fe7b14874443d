import * as v from 'valibot';
import { DAY, highestLimits } from './limits.ts';

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const whole = (least: number, most: number) => v.pipe(between(least, most), v.integer());
const duration = between(0, DAY);
const callback = v.optional(v.function());
const partial = <Entries extends v.ObjectEntries>(entries: Entries) => v.partial(v.strictObject(entries));
const dictionary = <Schema extends v.GenericSchema>(value: Schema) =>
  v.pipe(
    v.custom((given) => !Array.isArray(given), 'Invalid type: Expected Object but received Array'),
    v.record(v.string(), value),
  );

const route = partial({
  status: whole(200, 599),
  body: v.string(),
  headers: dictionary(v.string()),
  latency: v.union([
    duration,
    v.pipe(
      v.strictTuple([duration, duration]),
      v.check(([least, most]) => least <= most, 'The range ends before it starts'),
    ),
  ]),
  fail: v.boolean(),
});

const input = v.variant('type', [
  v.strictObject({ type: v.literal('click'), time: between(0, 730 * DAY), target: v.string() }),
  v.strictObject({ type: v.literal('key'), time: between(0, 730 * DAY), target: v.string(), key: v.string() }),
]);

const common = {
  host: v.string(),
  module: v.boolean(),
  html: v.string(),
  routes: dictionary(route),
  files: dictionary(v.string()),
  inputs: v.array(input),
  seed: whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  window: partial({ lateness: duration, io: duration }),
  limits: partial(Object.fromEntries(Object.entries(highestLimits).map(([name, most]) => [name, whole(1, most)]))),
  signal: v.instance(AbortSignal),
  onProgress: callback,
};
const run = partial({ ...common, schedule: v.array(whole(0, 2 ** 31)) });
const orders = partial({
  ...common,
  onOrder: callback,
  maxRuns: between(1, Number.POSITIVE_INFINITY),
  maxTime: between(0, Number.POSITIVE_INFINITY),
});

export function checkOptions(method: 'run' | 'orders', options: unknown): void {
  const [issue] = v.safeParse({ run, orders }[method], options, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const path = v.getDotPath(issue);
  if (!path) throw new TypeError(`Bad options. ${issue.message}.`);
  throw new TypeError(issue.expected === 'never' ? `Unknown option ${path}.` : `Bad option ${path}. ${issue.message}.`);
}
