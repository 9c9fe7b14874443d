import { createEngine, type Engine } from '../../wasm-bindings/index.ts';
import { settingsFromAttributes } from '../../web/embed/attributes.ts';
import { type MarkedSnippet, readPost } from '../check/post.ts';
import { type Finding, finding, type Severity, verify } from '../check/verify.ts';
import { displayName, readText } from '../files.ts';
import type { SearchSettings } from '../matching/possible.ts';
import { settingsOf } from '../snippet.ts';
import { colors, counted, EXIT, messageOf, printJson, safe, status } from '../terminal.ts';
import { type SearchFlags, searchLimits } from './orders.ts';

const PAINT = { ok: colors.green, warning: colors.yellow, inconclusive: colors.cyan, error: colors.red };
const MAX_SHOWN = 30;

async function checkSnippet(engine: Engine, snippet: MarkedSnippet, defaults: SearchSettings): Promise<Finding[]> {
  const { line, attributes, ignored } = snippet;
  // `title` and `{1,3}` belong to highlighters; other words are more likely slips.
  const slips = ignored
    .filter((name) => /^[a-z-]+$/.test(name) && !/^(title|showlinenumbers|filename)$/.test(name))
    .map((name) => finding('unknown-attribute', line, `<loop-scope> has no attribute "${name}"`));
  try {
    // A schedule chooses the order that the embed shows, and the claim is held against them all.
    const { schedule, ...settings } = settingsFromAttributes(attributes);
    return [...slips, ...(await verify(engine, snippet, { ...defaults, ...settings }))];
  } catch (error) {
    return [...slips, finding('does-not-run', line, messageOf(error))];
  }
}

function show({ file, line, severity, message, output = [] }: Finding & { file: string }): string {
  const shown = output.length > MAX_SHOWN ? [...output.slice(0, MAX_SHOWN), '…'] : output;
  const head = `${safe(file)}:${line}: ${PAINT[severity](severity)}: ${safe(message)}`;
  return [head, ...shown.map((text) => `    ${safe(text)}`)].join('\n');
}

export async function action(paths: string[], flags: SearchFlags & { strict?: boolean }): Promise<void> {
  const defaults = { ...(await settingsOf(flags)), ...searchLimits(flags) };
  const engine = await createEngine();
  // A bad flag is the command's fault, not each snippet's.
  (await engine.run('', await settingsOf(flags))).dispose();
  const findings: (Finding & { file: string })[] = [];
  let snippets = 0;
  for (const path of paths) {
    const file = displayName(path);
    for (const snippet of readPost(await readText(path))) {
      snippets++;
      status(`${file}:${snippet.line}`);
      const found = (await checkSnippet(engine, snippet, defaults)).map((each) => ({ file, ...each }));
      status();
      if (!flags.json) console.log(found.map(show).join('\n'));
      findings.push(...found);
    }
  }
  const count = (severity: Severity) => findings.filter((each) => each.severity === severity).length;
  const totals = `${counted(count('error'), 'error')}, ${counted(count('warning'), 'warning')}, ${count('inconclusive')} inconclusive`;
  if (flags.json) printJson({ snippets, findings });
  else if (snippets === 0) console.log('No fence is marked. Start one with ```js loopscope to have it checked.');
  else console.log(`\n${counted(snippets, 'snippet')}: ${totals}`);
  if (count('error') > 0 || (flags.strict && count('warning') > 0)) process.exitCode = EXIT.failed;
}
