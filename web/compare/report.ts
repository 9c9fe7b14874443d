import * as v from 'valibot';
import type { CompareReport } from '../../cli/compare/report.ts';

export const MAX_REPORT_BYTES = 20_000_000;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const printed = { lines: v.array(v.string()), pageText: v.string() };
const runtime = v.looseObject({
  host: v.string(),
  label: v.string(),
  version: v.string(),
  runs: count,
  model: v.looseObject({
    complete: v.boolean(),
    orders: v.array(v.looseObject({ ...printed, schedule: v.array(count) })),
  }),
  observed: v.array(
    v.looseObject({
      ...printed,
      count,
      order: count,
      verdict: v.picklist(['usual', 'listed', 'unlisted', 'inconclusive']),
    }),
  ),
});
// The engine checks the settings, should they be run.
const report = v.object({
  format: v.literal('loopscope-compare'),
  version: v.literal(1),
  file: v.string(),
  source: v.string(),
  settings: v.looseObject({ html: v.optional(v.string()) }),
  runtimes: v.array(runtime),
  skipped: v.array(v.object({ runtime: v.string(), reason: v.string() })),
});

/** Reads what `loopscope compare --json` wrote. Throws an error that names what is wrong with it. */
export function readReport(bytes: Uint8Array): CompareReport {
  // PowerShell's `>` writes UTF-16.
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
  const result = v.safeParse(report, JSON.parse(text), { abortEarly: true });
  if (result.success) return result.output as unknown as CompareReport;
  const [issue] = result.issues;
  throw new Error([v.getDotPath(issue), issue.message].filter(Boolean).join(': ').slice(0, 200));
}
