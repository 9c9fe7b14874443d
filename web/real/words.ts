import { html } from 'lit';
import type { real } from '../messages/en/real.ts';
import { checkIcon, infoIcon, warnIcon } from '../theme/icons.ts';
import type { Verdict } from './judge.ts';

type Words = typeof real.english;

const LOOKS = {
  usual: ['good', checkIcon],
  listed: ['event', checkIcon],
  unlisted: ['bad', warnIcon],
  inconclusive: ['warn', infoIcon],
} as const;

export function verdictPill(t: Words, { kind, index }: Pick<Verdict, 'kind' | 'index'>) {
  const [tone, icon] = LOOKS[kind];
  return html`<span class="pill" data-tone=${tone} data-verdict=${kind}>${icon}${kind === 'listed' ? t.listed(index + 1) : t.verdicts[kind]}</span>`;
}

export function verdictSentence(t: Words, verdict: Verdict, host: string): string {
  const { kind, doubt, subject = '', alignment, actual, expected } = verdict;
  if (doubt) return t.doubts[doubt]?.(String(subject)) ?? '';
  const partial = actual.partial || expected.partial;
  return [
    kind === 'inconclusive' ? '' : t.sentences[kind](host),
    partial && kind !== 'unlisted' ? t.soFar(alignment.rows.length) : '',
    alignment.overall === 'wording' ? t.wording : '',
  ].join(' ');
}
