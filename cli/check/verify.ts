import type { Engine, HostInfo, Run } from '../../wasm-bindings/index.ts';
import { whyUnfinished } from '../ending.ts';
import { entriesOf } from '../matching/lines.ts';
import { isSameOrder, type Match } from '../matching/match.ts';
import type { SearchSettings } from '../matching/possible.ts';
import { entriesOfOutput, findPossible, type Possible } from '../matching/possible.ts';
import type { Claim, MarkedSnippet } from './post.ts';

const SEVERITIES = {
  holds: 'ok',
  'no-claim': 'ok',
  'one-of-several': 'warning',
  'old-node': 'warning',
  'other-host': 'warning',
  wording: 'warning',
  'unknown-attribute': 'warning',
  unfinished: 'inconclusive',
  'wrong-order': 'error',
  'wrong-output': 'error',
  'does-not-run': 'error',
} as const;

export type Severity = (typeof SEVERITIES)[keyof typeof SEVERITIES];

export interface Finding {
  line: number;
  severity: Severity;
  code: keyof typeof SEVERITIES;
  message: string;
  /** An output that the model gives, where it helps to see one. */
  output?: string[];
}

export const finding = (code: Finding['code'], line: number, message: string, output?: string[]): Finding => ({
  line,
  severity: SEVERITIES[code],
  code,
  message,
  output,
});

interface Verdict extends Match {
  possible: Possible;
  /** The distinct outputs, as far as the claim goes. */
  outputs: string[][];
  nearest: string[];
}

async function tryClaim(engine: Engine, source: string, options: SearchSettings, claim: Claim): Promise<Verdict> {
  const possible = await findPossible(engine, source, options);
  const all = [...possible.orders, ...possible.byChance].map(({ output, pageText }) => {
    // Some snippets print only to the page.
    const entries = output.length > 0 ? entriesOfOutput(output) : entriesOf(pageText);
    return claim.open ? entries.slice(0, claim.entries.length) : entries;
  });
  const outputs = [...new Map(all.map((entries) => [possible.matcher.keyOf(entries), entries])).values()];
  const match = possible.matcher.nearest(claim.entries, outputs);
  return { ...match, possible, outputs, nearest: outputs[match.order] ?? [] };
}

const quote = (entry: string | undefined) => (entry === undefined ? 'nothing' : `"${entry.slice(0, 100)}"`);
const labels = (hosts: HostInfo[]) => new Intl.ListFormat('en').format(hosts.map(({ label }) => label));
const lineAt = (claim: Claim, at: number) => claim.lines[at] ?? claim.lines.at(-1) ?? claim.line;

function describeMatch({ kind, at, possible, outputs, nearest }: Verdict, claim: Claim, host: HostInfo): Finding[] {
  const findings: Finding[] = [];
  if (outputs.length > 1) {
    const count = `${possible.complete && possible.byChance.length === 0 ? '' : 'at least '}${outputs.length}`;
    const message = `this is only one of ${count} possible orders on ${host.label}. Another is:`;
    findings.push(
      finding(
        'one-of-several',
        claim.line,
        message,
        outputs.find((output) => output !== nearest),
      ),
    );
  } else if (!possible.complete) {
    findings.push(finding('unfinished', claim.line, 'this order can happen, but the search for others was cut short'));
  }
  if (kind === 'wording') {
    const message = `the order is right, but the wording differs: ${host.label} prints ${quote(nearest[at])}, not ${quote(claim.entries[at])}`;
    findings.push(finding('wording', lineAt(claim, at), message));
  }
  return findings.length > 0 ? findings : [finding('holds', claim.line, `the output holds on ${host.label}`)];
}

async function hostsWhereItHolds(
  engine: Engine,
  source: string,
  options: SearchSettings,
  claim: Claim,
  except: HostInfo,
) {
  const hosts: HostInfo[] = [];
  for (const host of engine.hosts.filter(({ id }) => id !== except.id)) {
    if (isSameOrder(await tryClaim(engine, source, { ...options, host: host.id }, claim))) hosts.push(host);
  }
  return hosts;
}

const nodeVersion = ({ id }: HostInfo) => Number(/^node(\d+)$/.exec(id)?.[1]);

async function describeMismatch(
  engine: Engine,
  source: string,
  options: SearchSettings,
  claim: Claim,
  { host, hints }: Run,
  { kind, at, possible, nearest }: Verdict,
): Promise<Finding> {
  const hint = hints[0] ? ` ${hints[0].message}` : '';
  if (!possible.complete || possible.byChance.length > 0) {
    const why = possible.complete ? 'the order depends on random values' : 'the search was cut short';
    return finding('unfinished', claim.line, `this order was not found, but ${why}`);
  }
  const others = await hostsWhereItHolds(engine, source, options, claim, host);
  const newest =
    host.family === 'node' ? nodeVersion(host) : Math.max(...engine.hosts.map(nodeVersion).filter(Boolean));
  const mayDiffer = host.family === 'node' || !options.host;
  const nodes = others.filter(({ family }) => family === 'node');
  if (mayDiffer && nodes.length > 0 && nodes.every((node) => nodeVersion(node) < newest)) {
    return finding(
      'old-node',
      claim.line,
      `this holds only on an old Node: ${labels(nodes)}. ${host.label} prints:`,
      nearest,
    );
  }
  if (!options.host && others[0]) {
    const message = `this holds only on ${labels(others)}; add host=${others[0].id} to the fence. ${host.label} prints:`;
    return finding('other-host', claim.line, message, nearest);
  }
  const message = [
    `this ${kind === 'order' ? 'order' : 'output'} can't happen on ${host.label}:`,
    `${quote(claim.entries[at])} is claimed where it prints ${quote(nearest[at])}.${hint}`,
    ...(others.length > 0 ? [`It can happen on ${labels(others)}.`] : []),
    'The nearest output is:',
  ];
  return finding(kind === 'order' ? 'wrong-order' : 'wrong-output', lineAt(claim, at), message.join(' '), nearest);
}

/** Holds a snippet's claimed output against every order that the model lists. */
export async function verify(engine: Engine, snippet: MarkedSnippet, options: SearchSettings): Promise<Finding[]> {
  const { source, line, claim } = snippet;
  const { maxRuns, maxTime, ...settings } = options;
  const run = await engine.run(source, settings);
  try {
    const { end, hints, host } = run;
    const problem = whyUnfinished(end);
    // An endless program is fine if only the start of its output is claimed, or none.
    if (problem && !(end.reason === 'limit' && (!claim || claim.open))) {
      const message = hints[0] ? `${problem} (${hints[0].message})` : problem;
      return [finding(end.reason === 'syntax-error' ? 'does-not-run' : 'unfinished', line + (end.line ?? 0), message)];
    }
    if (!claim) return [finding('no-claim', line, 'no output block follows, so there is nothing to check')];
    const verdict = await tryClaim(engine, source, options, claim);
    if (isSameOrder(verdict)) return describeMatch(verdict, claim, host);
    return [await describeMismatch(engine, source, options, claim, run, verdict)];
  } finally {
    run.dispose();
  }
}
