import * as v from 'valibot';
import type { RunSettings } from '../../wasm-bindings/index.ts';

const figures = v.record(v.string(), v.number());
const texts = v.record(v.string(), v.string());
const input = { time: v.number(), target: v.string() };

const route = v.strictObject({
  status: v.optional(v.number()),
  body: v.optional(v.string()),
  headers: v.optional(texts),
  latency: v.optional(v.union([v.number(), v.strictTuple([v.number(), v.number()])])),
  fail: v.optional(v.boolean()),
});

const settings = {
  host: v.string(),
  module: v.boolean(),
  html: v.string(),
  routes: v.record(v.string(), route),
  files: texts,
  inputs: v.array(
    v.union([
      v.strictObject({ ...input, type: v.literal('click') }),
      v.strictObject({ ...input, type: v.literal('key'), key: v.string() }),
    ]),
  ),
  seed: v.number(),
  schedule: v.array(v.number()),
  window: figures,
  limits: figures,
} satisfies Record<keyof RunSettings, v.GenericSchema>;

const shared = v.object({
  source: v.string(),
  settings: v.optional(v.partial(v.strictObject(settings))),
  step: v.optional(v.number()),
  lesson: v.optional(v.string()),
  concealed: v.optional(v.boolean()),
});

/** Whether stored data has the shape that the page relies on. The engine judges the values. */
export const isShared = (data: unknown) => v.is(shared, data);
