import { basename } from 'node:path';
import { compareOn, type Target } from '../compare/compare.ts';
import { reportAsHtml } from '../compare/html.ts';
import { conclusionOf } from '../compare/layout.ts';
import type { CompareReport } from '../compare/report.ts';
import { reportAsText } from '../compare/table.ts';
import { reportEnding } from '../ending.ts';
import { writeText } from '../files.ts';
import { browserNames, Unavailable } from '../real/browser.ts';
import { openBrowserRuntime } from '../real/browser-runtime.ts';
import { openNodeRuntime } from '../real/node-runtime.ts';
import { loadSnippet } from '../snippet.ts';
import { EXIT, messageOf, printJson, status, UsageError } from '../terminal.ts';
import { type SearchFlags, searchLimits } from './orders.ts';

interface Flags extends SearchFlags {
  node?: string[];
  unconfined?: boolean;
  runs: number;
  report?: string;
}

const EXIT_BY_VERDICT = { usual: 0, listed: 0, unlisted: EXIT.failed, inconclusive: EXIT.unfinished };

function targetsOf({ host, node = [process.execPath], unconfined }: Flags): Target[] {
  const known = [...browserNames, 'node'];
  const wanted = host?.split(',').map((name) => name.trim()) ?? known;
  const unknown = wanted.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new UsageError(`--host takes ${known.join(', ')} here, not "${unknown}"; --node PATH chooses Node's version`);
  }
  const browsers = browserNames
    .filter((name) => wanted.includes(name))
    .map((name) => ({ name, host: name, open: () => openBrowserRuntime(name) }));
  const nodes = (wanted.includes('node') ? node : []).map((path) => ({
    name: node.length > 1 ? path : 'node',
    open: () => openNodeRuntime(path, { confined: !unconfined, withStderr: true }),
  }));
  return [...browsers, ...nodes];
}

export async function action(path: string, flags: Flags): Promise<void> {
  const targets = targetsOf(flags);
  const snippet = await loadSnippet(path, { ...flags, host: undefined });
  const { name, source, settings, engine } = snippet;
  // Bad options and syntax errors are the same everywhere, so they are reported once.
  const trial = await engine.run(source, { ...settings, host: 'node' });
  if (trial.end.reason === 'syntax-error') return reportEnding(name, trial);
  const report: CompareReport = {
    format: 'loopscope-compare',
    version: 1,
    file: basename(name),
    source,
    settings,
    runtimes: [],
    skipped: [],
  };
  let broke = false;
  for (const target of targets) {
    try {
      report.runtimes.push(await compareOn(target, snippet, { runs: flags.runs, ...searchLimits(flags) }));
    } catch (error) {
      const failed = !(error instanceof Unavailable);
      broke ||= failed;
      report.skipped.push({
        runtime: target.name,
        reason: `${failed ? 'failed: ' : ''}${messageOf(error).split('\n')[0]}`,
      });
    }
  }
  status();
  if (flags.json) printJson(report);
  else console.log(reportAsText(report));
  process.exitCode = EXIT_BY_VERDICT[conclusionOf(report).verdict] || (broke ? EXIT.unfinished : 0);
  if (!flags.report) return;
  await writeText(flags.report, /\.json$/i.test(flags.report) ? JSON.stringify(report, null, 2) : reportAsHtml(report));
}
